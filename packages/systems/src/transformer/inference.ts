import { silentProgress } from "@stancebench/core/progress";
import { counted } from "@stancebench/core/wording";
import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import { PACKED_INPUTS, type PackedBatch, pack, type TokenSequence } from "@stancebench/nn/encoder/packing";
import { compile } from "@stancebench/nn/graph/compile";
import type { Program } from "@stancebench/nn/graph/program";
import type { Step } from "@stancebench/nn/graph/step";
import { mapValues, type Tensor } from "@stancebench/nn/graph/tensor";
import type { Weights } from "@stancebench/nn/weights/weights";
import { pause } from "../training/pause";
import { rowOf } from "../training/probabilities";
import type { TrainingContext } from "../training/stage";

/** Enough rows for fast matrix products, and few enough for their results to stay in the processor's cache. */
const BATCH_TOKENS = 2048;
/** A forward pass is one chain of ops, whose threads wait for each other after every op. Two halves of a batch do not. */
const LANES = [0, 1];

/** [sequences, values] */
export type Forward = (batch: PackedBatch) => Tensor;
export type InferenceProgram = Pick<Program<{ predict: Step }>, "run">;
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

function inLanes<Value>(valuesOf: (lane: number) => Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(
    LANES.flatMap((lane) => Object.entries(valuesOf(lane)).map(([name, value]) => [`${lane}/${name}`, value])),
  );
}

export function inferenceStep(forward: Forward): Step {
  return {
    inputs: inLanes(() => PACKED_INPUTS),
    run: (inputs) =>
      inLanes((lane) => ({
        rows: forward(mapValues(PACKED_INPUTS, (_, name) => inputs[`${lane}/${name}`]!) as PackedBatch),
      })),
  };
}

/** A program that does nothing else. Needs `loadRuntime()` first. */
export function compileInference(forward: Forward, values: Weights): Program<{ predict: Step }> {
  return compile({ predict: inferenceStep(forward) }, { seed: 0, values, lanes: LANES.length });
}

/** Each sequence's row of the forward pass, in the sequences' own order. */
export async function inferRows(
  program: InferenceProgram,
  encoder: EncoderConfig,
  sequences: readonly TokenSequence[],
  { progress = silentProgress, signal = new AbortController().signal }: Listener,
): Promise<Float32Array[]> {
  const bar = progress.start(`Labelling ${counted(sequences.length, "text")}`, { total: sequences.length });
  const rows = new Array<Float32Array>(sequences.length);
  let done = 0;
  for (const places of batchesOf(sequences)) {
    await pause(signal);
    // A lone sequence goes into both lanes, as neither may be empty.
    const halves = LANES.map((lane) => places.filter((_, at) => places.length === 1 || at % LANES.length === lane));
    const feeds = inLanes((lane) =>
      pack(
        encoder,
        halves[lane]!.map((place) => sequences[place]!),
      ),
    );
    const results = program.run("predict", feeds);
    for (const lane of LANES) {
      for (const [row, place] of halves[lane]!.entries()) rows[place] = rowOf(results[`${lane}/rows`]!, row);
    }
    done += places.length;
    bar.update(done);
  }
  bar.finish();
  return rows;
}

/** `inferRows` by finished weights, which are on the device only meanwhile. */
export async function inferWith(
  forward: Forward,
  weights: Weights,
  encoder: EncoderConfig,
  sequences: readonly TokenSequence[],
  listener: Listener,
): Promise<Float32Array[]> {
  const program = compileInference(forward, weights);
  return inferRows(program, encoder, sequences, listener).finally(() => program.close());
}
