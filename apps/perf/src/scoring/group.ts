import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";
import { formatSeconds, type Result, race } from "../measure";
import { installPeers, runPeer } from "../python";
import { costOf, runCli } from "./command";
import { type FilePair, writeLargeFiles, writeTaskFiles } from "./files";
import { timeWarmUpload } from "./upload";

const TASKS = ["rumoureval2019", "smm4h2022", "tweeteval-stance"];
const MEMORY_GOAL_MEGABYTES = 1000;

function result(name: string, { ours, peer }: { ours: number; peer: number }, goal: number): Result {
  return { name, ratio: peer / ours, goal, ours: formatSeconds(ours), peer: formatSeconds(peer) };
}

/** Times both sides as whole processes, once they have shown that they get the same scores. */
function raceScorers(
  rounds: number,
  args: string[],
  scorer: string,
  { predictions, gold }: FilePair,
): ReturnType<typeof race> {
  const ours = (): number[] => Object.values(runCli(args).scores).map((metrics) => Object.values(metrics)[0]!);
  const peer = (): number[] => runPeer("scoring.py", [scorer, predictions, gold]);
  const [own, theirs] = [ours(), peer()];
  if (own.length !== theirs.length || own.some((score, at) => Math.abs(score - theirs[at]!) > 1e-12)) {
    throw new Error(`On ${scorer} we scored ${own} and scikit-learn ${theirs}.`);
  }
  return race(rounds, ours, peer);
}

async function timeScoring(folder: string): Promise<Result[]> {
  const results: Result[] = [];
  for (const id of TASKS) {
    const task = findTask(id);
    const items = await loadItems(task, "test");
    const files = writeTaskFiles(folder, task, items);
    const times = await raceScorers(9, ["score", files.predictions, "--task", id, "--split", "test"], id, files);
    results.push(result(`score ${id}, whole process`, times, 4));
    if (id !== "rumoureval2019") continue;
    const ours = await timeWarmUpload(join(folder, "site"), task, items);
    results.push(result(`upload ${id}, request to stored score`, { ours, peer: times.peer }, 10));
  }
  const large = writeLargeFiles(folder, 1_000_000);
  const args = ["score", large.predictions, "--gold", large.gold, "--metric", "macro_f1"];
  results.push(result("score a million rows, whole process", await raceScorers(3, args, "table", large), 2));
  const peak = costOf(args).megabytes;
  const memory = {
    ours: `${Math.round(peak)} MB`,
    peer: "limit of 1 GB",
    ratio: MEMORY_GOAL_MEGABYTES / peak,
    goal: 1,
  };
  return [...results, { name: "score a million rows, peak memory", ...memory }];
}

export async function scoringGroup(): Promise<Result[]> {
  installPeers(["scikit-learn", "pandas"]);
  const folder = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  try {
    return await timeScoring(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
