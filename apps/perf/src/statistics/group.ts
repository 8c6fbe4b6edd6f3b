import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SubtaskGold } from "@stancebench/core/gold";
import { Random } from "@stancebench/core/random";
import { formatCount } from "@stancebench/core/wording";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadGold } from "@stancebench/tasks/gold";
import { formatSeconds, type Result } from "../measure";
import { installPeers, runPeer } from "../python";
import { STANCE } from "../simulation/threads";
import type { Input, Timing } from "./ours";

interface Case {
  name: string;
  method: "bootstrap" | "randomisation" | "ranks";
  peerMethod?: "bootstrap_cells";
  unit: "thread" | "item";
  systems: number;
  goal: number;
}

const PAIRED = { systems: 2, goal: 5 };

const CASES: Case[] = [
  { name: "10,000 paired resamples of 1,827 items", method: "bootstrap", unit: "item", ...PAIRED },
  {
    name: "the same, where NumPy also draws counts of distinct cells",
    method: "bootstrap",
    peerMethod: "bootstrap_cells",
    unit: "item",
    ...PAIRED,
  },
  { name: "10,000 paired resamples of 81 threads", method: "bootstrap", unit: "thread", ...PAIRED },
  { name: "10,000 randomisations of 1,827 items", method: "randomisation", unit: "item", systems: 2, goal: 2 },
  { name: "10,000 randomisations of 81 threads", method: "randomisation", unit: "thread", systems: 2, goal: 2 },
  ...(["thread", "item"] as const).flatMap((unit) =>
    [100, 1_000].map((systems): Case => {
      return {
        name: `rank ranges of ${formatCount(systems)} entries, by ${unit}`,
        method: "ranks",
        unit,
        systems,
        goal: 1,
      };
    }),
  ),
];

/** The two sides draw different random numbers, so their results may differ by this much. */
const TOLERANCE = { bootstrap: 0.005, randomisation: 0.03, ranks: 0.03 };

/** Each system knows a share of the labels, from 30% to 60%, and gives the rest the label of a random item. */
function inputFor({ unit, systems }: Case, { ids, labels, fields }: SubtaskGold): Input {
  const random = new Random(1);
  const answer = (share: number): number[] =>
    labels.map((label) => (random.uniform() < share ? label : random.pick(labels)));
  const answers = Array.from({ length: systems }, (_, system) => answer(0.3 + (0.3 * system) / Math.max(systems, 10)));
  return {
    classes: STANCE.labels.length,
    gold: labels,
    ids,
    units: unit === "thread" ? fields.thread! : ids,
    systems: answers,
  };
}

function timeCase(path: string, { name, method, peerMethod, goal }: Case): Result {
  const rounds = method === "ranks" ? "3" : "21";
  const script = fileURLToPath(new URL("ours.ts", import.meta.url));
  const printed = execFileSync(process.execPath, [...process.execArgv, script, path, method, rounds], {
    encoding: "utf8",
  });
  const ours: Timing = JSON.parse(printed);
  const peer = runPeer<Timing>("resampling.py", [path, peerMethod ?? method, rounds]);
  if (!ours.result.every((value, at) => Math.abs(value - peer.result[at]!) <= TOLERANCE[method])) {
    throw new Error(`For ${name} we got ${ours.result} and NumPy ${peer.result}.`);
  }
  const note = method === "ranks" ? `${Math.round(ours.megabytes!)} MB above the loaded predictions` : undefined;
  return {
    name,
    ratio: peer.seconds / ours.seconds,
    goal,
    ours: formatSeconds(ours.seconds),
    peer: formatSeconds(peer.seconds),
    note,
  };
}

export async function statisticsGroup(): Promise<Result[]> {
  installPeers(["numpy"]);
  const gold = (await loadGold(findTask("rumoureval2019"), "test")).subtasks.stance!;
  const folder = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  const path = join(folder, "input.json");
  try {
    return CASES.map((timed) => {
      writeFileSync(path, JSON.stringify(inputFor(timed, gold)));
      return timeCase(path, timed);
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
