import { FLOAT, INT } from "../graph/attributes";
import { native } from "../graph/executor";
import { float32, type Tensor, type Tensors } from "../graph/tensor";
import type { Variable } from "../graph/variables";
import { exp } from "../ops/activations";
import { divide, multiply, subtract } from "../ops/arithmetic";
import { linear } from "../ops/linear";
import { gatherRows, scatterRows } from "../ops/rows";
import { asTensor, concat, dimension, fill } from "../ops/shapes";
import type { EncoderConfig } from "./config";
import { FRESH } from "./layers";
import type { PackedBatch } from "./packing";
import type { Pooling } from "./pooling-names";

const LAST_LAYERS = 4;
const QUERY = "pooling.query";

export function poolingVariables(pooling: Pooling, { width }: EncoderConfig): Variable[] {
  return pooling === "attention" ? [{ name: QUERY, shape: [1, width], init: FRESH }] : [];
}

export function pooledWidth(pooling: Pooling, { width, layers }: EncoderConfig): number {
  return pooling === "cls-4" ? Math.min(LAST_LAYERS, layers + 1) * width : width;
}

/** A softmax over each sequence's rows of `states`, by their products with a learnt query, weights their mean. */
function attend(states: Tensor, query: Tensor, sequenceOf: Tensor, batch: PackedBatch): Tensor {
  const sequences = dimension(batch.starts, 0);
  const scores = linear(states, query);
  const attributes = { T: FLOAT, Tindices: INT, Tnumsegments: INT };
  const spec = float32(batch.starts.shape[0]!, 1);
  const highest = native("UnsortedSegmentMax", [scores, sequenceOf, asTensor(sequences)], attributes, spec);
  const shares = exp(subtract(scores, gatherRows(highest, sequenceOf)));
  return divide(
    scatterRows(multiply(states, shares), sequenceOf, sequences),
    scatterRows(shares, sequenceOf, sequences),
  );
}

/** One vector for each sequence, from the states that `encode` returns. */
export function pool(pooling: Pooling, weights: Tensors, batch: PackedBatch, states: readonly Tensor[]): Tensor {
  const last = states.at(-1)!;
  const lastFew = states.slice(-LAST_LAYERS);
  const firstTokens = (layer: Tensor): Tensor => gatherRows(layer, batch.starts);
  const total = (rows: Tensor): Tensor => scatterRows(rows, batch.sequenceOf, dimension(batch.starts, 0));
  switch (pooling) {
    case "cls":
      return firstTokens(last);
    case "mean":
      return divide(total(last), total(fill([dimension(last, 0), 1], 1)));
    case "text-mean":
      return divide(total(multiply(last, batch.inText)), total(batch.inText));
    case "attention":
      return attend(
        concat(lastFew, 0),
        weights[QUERY]!,
        concat(
          lastFew.map(() => batch.sequenceOf),
          0,
        ),
        batch,
      );
    case "cls-4":
      return concat(lastFew.map(firstTokens), 1);
  }
}
