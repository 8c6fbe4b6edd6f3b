import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "@stancebench/core/random";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";
import { formatSeconds, median, type Result, secondsFor } from "../measure";
import { installPeers, runPeer } from "../python";
import { classifierWorkload, jointWorkload, languageWorkload, type Workload } from "./workloads";

/** The first is a warm-up. */
const ROUNDS = 4;

function timePeer(job: unknown): { layout: string; seconds: number } {
  const folder = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  try {
    writeFileSync(join(folder, "job.json"), JSON.stringify(job));
    const layouts = runPeer<Record<string, number[]>>("recurrent_training.py", [join(folder, "job.json")]);
    const timed = Object.entries(layouts).map(([layout, rounds]) => ({ layout, seconds: median(rounds.slice(1)) }));
    return timed.reduce((fastest, other) => (other.seconds < fastest.seconds ? other : fastest));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Times the first batches of an epoch on both sides, and scales to the whole. Only our side builds its batches on the clock. */
async function compare<Batch>(name: string, goal: number, size: number, workload: Workload<Batch>): Promise<Result> {
  const { stage, job, forPeer } = workload;
  const epoch = stage.batches(new Random(1), 0);
  const sample = epoch.slice(0, size);
  async function round(): Promise<void> {
    for (const [step, batch] of sample.entries()) await stage.step(batch, { step, steps: size, epoch: 0, seed: step });
  }
  const rounds: number[] = [];
  while (rounds.length < ROUNDS) rounds.push(await secondsFor(round));
  stage.close?.();

  const ours = median(rounds.slice(1));
  const peer = timePeer({ ...job, rounds: ROUNDS, batches: sample.map(forPeer) });
  const perEpoch = (seconds: number): string => formatSeconds((seconds * epoch.length) / size);
  return {
    name,
    ratio: peer.seconds / ours,
    goal,
    ours: perEpoch(ours),
    peer: `${perEpoch(peer.seconds)} (PyTorch, ${peer.layout})`,
    note: `scaled from ${size} of ${epoch.length} RumourEval batches`,
  };
}

export async function recurrentTraining(): Promise<Result[]> {
  installPeers(["torch"]);
  await loadRuntime();
  const task = findTask("rumoureval2019");
  const train = await loadItems(task, "train");
  return [
    await compare("columbia epoch, cpu preset", 2, 13, jointWorkload(task, train, "cpu")),
    await compare("columbia epoch, paper preset", 2, 6, jointWorkload(task, train, "paper")),
    await compare("ulmfit language models epoch, cpu preset", 1, 10, languageWorkload(train)),
    await compare("ulmfit classifier epoch, cpu preset", 1, 8, classifierWorkload(task, train)),
  ];
}
