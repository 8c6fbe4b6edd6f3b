import { silentProgress } from "@stancebench/core/progress";
import { counted } from "@stancebench/core/wording";
import type { TokenSequence } from "@stancebench/nn/encoder/packing";
import type { HostTensor } from "@stancebench/nn/graph/tensor";
import { rowOf } from "../words/probabilities";
import { pause } from "./pause";
import type { TrainingContext } from "./stage";

/** Enough rows for fast matrix products, and few enough for their results to stay in the processor's cache. */
const BATCH_TOKENS = 2048;

export type Listener = Partial<Pick<TrainingContext, "progress" | "signal">>;

/** Places in `sequences`, with those of like length together, so that attention needs next to no padding. */
function batchesOf(sequences: readonly TokenSequence[]): number[][] {
  const lengthOf = (place: number): number => sequences[place]!.ids.length;
  const batches: number[][] = [];
  let tokens = Infinity;
  for (const place of [...sequences.keys()].sort((a, b) => lengthOf(b) - lengthOf(a))) {
    if (tokens + lengthOf(place) > BATCH_TOKENS) {
      batches.push([]);
      tokens = 0;
    }
    batches.at(-1)!.push(place);
    tokens += lengthOf(place);
  }
  return batches;
}

/** Each sequence's row of the [sequences, values] that `run` gives for a batch, in the sequences' own order. */
export async function inferRows(
  sequences: readonly TokenSequence[],
  run: (batch: TokenSequence[]) => HostTensor,
  { progress = silentProgress, signal = new AbortController().signal }: Listener,
): Promise<Float32Array[]> {
  const bar = progress.start(`Labelling ${counted(sequences.length, "text")}`, { total: sequences.length });
  const rows = new Array<Float32Array>(sequences.length);
  let done = 0;
  for (const places of batchesOf(sequences)) {
    await pause(signal);
    const result = run(places.map((place) => sequences[place]!));
    for (const [row, place] of places.entries()) rows[place] = rowOf(result, row);
    done += places.length;
    bar.update(done);
  }
  bar.finish();
  return rows;
}
