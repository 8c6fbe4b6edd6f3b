import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "@stancebench/core/random";
import { chunked } from "@stancebench/systems/training/batches";
import { claimsOf } from "@stancebench/systems/zhegu/tcm";
import { PEER_ENV, PYTHON, peerScript } from "../python";
import { Contestant, PEAK_ROUNDS, PEAK_SHAPE, type Side, type Workload } from "./protocol";
import { type Material, RECIPE } from "./zhegu-work";

const TURN_SIZES: Record<Workload, number> = {
  "pre-training": RECIPE.pretraining.batchSize,
  "fine-tuning": RECIPE.fineTuning.batchSize,
  prediction: 192,
};

export interface Race {
  /** Real tokens a second. */
  speeds: Record<Side, number>;
  meanTokens: number;
  bytes: Record<"ours" | "peer", number>;
  peaks: Record<"ours" | "peer", number>;
}

/** The examples of each side's turns. The sorted side's are spread evenly over the whole set, sorted by length. */
export function turnsOf(workload: Workload, lengths: readonly number[], count: number): Record<Side, number[][]> {
  const size = TURN_SIZES[workload];
  const random = chunked(new Random(0).shuffled([...lengths.keys()]), size).slice(0, count);
  const byLength = chunked(
    [...lengths.keys()].sort((a, b) => lengths[a]! - lengths[b]!),
    size,
  );
  const sorted = random.map((_, turn) => byLength[Math.floor(((turn + 0.5) / count) * byLength.length)]!);
  return { ours: random, padded: random, sorted };
}

function peerJob(workload: Workload, { backbone, subtask, examples }: Material): string {
  const claims = claimsOf(examples);
  return JSON.stringify({
    ...RECIPE,
    workload,
    folder: backbone.files.folder,
    maskId: backbone.tokenizer.maskId,
    specialIds: [...backbone.tokenizer.specialIds],
    peakShape: PEAK_SHAPE,
    peakRounds: PEAK_ROUNDS,
    examples: examples.map(({ item, text, claim }) => ({
      pairs: claims.map((other) => backbone.pair({ text, claim: other })),
      claim: claims.indexOf(claim),
      label: subtask.labels.indexOf(item.labels[subtask.id]!),
    })),
  });
}

/** After a turn each to warm up, the sides take `count` turns in rotation, so that noise falls on all. */
export async function raceZhegu(name: string, workload: Workload, material: Material, count: number): Promise<Race> {
  const lengths = material.examples.map((example) => material.backbone.pair(example).ids.length);
  const tokensIn = (examples: readonly number[]): number => examples.reduce((total, at) => total + lengths[at]!, 0);
  const turns = turnsOf(workload, lengths, count);

  const folder = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  writeFileSync(join(folder, "job.json"), peerJob(workload, material));
  const script = fileURLToPath(new URL("zhegu-contestant.ts", import.meta.url));
  const ours = new Contestant(process.execPath, [...process.execArgv, script, name, workload], process.env);
  const peer = new Contestant(PYTHON, [peerScript("zhegu_training.py"), join(folder, "job.json")], PEER_ENV);
  const take = (side: Side, turn: number): Promise<number> =>
    (side === "ours" ? ours : peer).ask({ ask: "turn", side, examples: turns[side][turn]! });
  try {
    await Promise.all([take("ours", count - 1), take("padded", count - 1)]);
    const seconds = { ours: 0, padded: 0, sorted: 0 };
    for (let turn = 0; turn < count; turn++) {
      for (const side of ["ours", "padded", "sorted"] as const) seconds[side] += await take(side, turn);
    }
    const speed = (side: Side): number => tokensIn(turns[side].flat()) / seconds[side];
    return {
      speeds: { ours: speed("ours"), padded: speed("padded"), sorted: speed("sorted") },
      meanTokens: tokensIn([...lengths.keys()]) / lengths.length,
      bytes: { ours: await ours.ask({ ask: "memory" }), peer: await peer.ask({ ask: "memory" }) },
      peaks: { ours: await ours.ask({ ask: "peak" }), peer: await peer.ask({ ask: "peak" }) },
    };
  } finally {
    await Promise.all([ours.close(), peer.close()]);
    rmSync(folder, { recursive: true });
  }
}
