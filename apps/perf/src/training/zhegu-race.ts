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

/** In examples. */
const BATCH_SIZES: Record<Workload, number> = {
  "pre-training": RECIPE.pretraining.batchSize,
  "fine-tuning": RECIPE.fineTuning.batchSize,
  prediction: 32,
};
/** Prediction is quick, and ours batches its texts in its own way, so a turn of it has several batches. */
const PREDICTION_BATCHES = 3;

export interface Race {
  /** Real tokens a second. */
  speeds: Record<Side, number>;
  meanTokens: number;
  bytes: Record<"ours" | "peer", number>;
  peaks: Record<"ours" | "peer", number>;
}

/** `count` of the values, spread evenly over their order by `measure`, so that few turns stand for a whole epoch. */
function spread<T>(values: readonly T[], count: number, measure: (value: T) => number): T[] {
  const ordered = values.toSorted((a, b) => measure(a) - measure(b));
  return Array.from({ length: count }, (_, at) => ordered[Math.floor(((at + 0.5) / count) * ordered.length)]!);
}

/** The examples of each side's turns: random batches with typical padding, or sorted ones of typical lengths. */
function turnsOf(workload: Workload, lengths: readonly number[], count: number): Record<Side, number[][]> {
  const perTurn = workload === "prediction" ? PREDICTION_BATCHES : 1;
  const turns = (order: number[], measure: (lengths: number[]) => number): number[][] => {
    const whole = chunked(order, BATCH_SIZES[workload]).slice(0, -1);
    const chosen = spread(whole, count * perTurn, (batch) => measure(batch.map((at) => lengths[at]!)));
    return chunked(chosen, perTurn).map((batches) => batches.flat());
  };
  const padding = (batch: number[]): number => Math.max(...batch) / batch.reduce((sum, length) => sum + length);
  const random = turns(new Random(0).shuffled([...lengths.keys()]), padding);
  const byLength = [...lengths.keys()].sort((a, b) => lengths[a]! - lengths[b]!);
  return { ours: random, padded: random, sorted: turns(byLength, (batch) => batch[0]!) };
}

function peerJob(workload: Workload, { backbone, subtask, examples, bfloat16 }: Material): string {
  const claims = claimsOf(examples);
  return JSON.stringify({
    ...RECIPE,
    workload,
    bfloat16,
    folder: backbone.files.folder,
    maskId: backbone.tokenizer.maskId,
    specialIds: [...backbone.tokenizer.specialIds],
    batchSize: BATCH_SIZES[workload],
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
  const args = [...process.execArgv, script, name, workload, String(material.bfloat16)];
  const ours = new Contestant(process.execPath, args, process.env);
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
