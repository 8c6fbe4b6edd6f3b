import { DYNAMIC, float32, int32, type Tensor, type TensorSpec, type Tensors } from "@stancebench/nn/graph/tensor";
import type { Variable } from "@stancebench/nn/graph/variables";
import { relu, softmax } from "@stancebench/nn/ops/activations";
import { add, multiply } from "@stancebench/nn/ops/arithmetic";
import { dropout, dropoutMask } from "@stancebench/nn/ops/dropout";
import { layerNorm } from "@stancebench/nn/ops/layer-norm";
import { linear, matMul } from "@stancebench/nn/ops/linear";
import { gatherRows } from "@stancebench/nn/ops/rows";
import { concat, dimension, reshape, transpose } from "@stancebench/nn/ops/shapes";
import { normalisedBiLstm, normalisedBiLstmVariables } from "@stancebench/nn/recurrent/layers";
import { maxPool } from "@stancebench/nn/recurrent/max-pool";
import type { JointSubtasks } from "../conversations/subtasks";
import type { Batch } from "./batches";
import type { ColumbiaConfig } from "./config";

type Head = keyof JointSubtasks;

export type Inputs = Record<keyof Batch["inputs"], Tensor>;

/** The sizes that come from the data. */
export interface Sizes {
  trainableWords: number;
  dimensions: number;
  classes: Record<Head, number>;
}

export function inputSpecs({ dimensions }: Sizes): Record<keyof Inputs, TensorSpec> {
  const list = int32(DYNAMIC);
  return {
    vectors: float32(DYNAMIC, dimensions),
    trainableIds: list,
    wordOfToken: list,
    tokenStarts: list,
    tokenMirror: list,
    firstTokens: list,
    lastTokens: list,
    postOfToken: list,
    postOfRow: list,
    rowStarts: list,
    rowMirror: list,
    sourceRows: list,
    slots: int32(DYNAMIC, DYNAMIC),
    slotOfRow: list,
    mask: float32(DYNAMIC, 1, 1, DYNAMIC),
  };
}

function headVariables(
  head: Head,
  classes: number,
  { hiddenSize, attentionSize, mlpSize }: ColumbiaConfig,
): Variable[] {
  const weight = (name: string, outputs: number, inputs: number): Variable => ({
    name: `${head}.${name}.weight`,
    shape: [outputs, inputs],
    init: { uniform: 1 / Math.sqrt(inputs) },
  });
  const bias = (name: string, size: number): Variable => ({
    name: `${head}.${name}.bias`,
    shape: [size],
    init: "zeros",
  });
  return [
    weight("query", attentionSize, 2 * hiddenSize),
    bias("query", attentionSize),
    // A bias on the keys would shift all of a query's scores alike.
    weight("key", attentionSize, 2 * hiddenSize),
    weight("hidden", mlpSize, 4 * hiddenSize),
    bias("hidden", mlpSize),
    { name: `${head}.norm.weight`, shape: [mlpSize], init: "ones" },
    bias("norm", mlpSize),
    weight("output", classes, mlpSize),
    bias("output", classes),
  ];
}

export function jointVariables(config: ColumbiaConfig, { trainableWords, dimensions, classes }: Sizes): Variable[] {
  const { hiddenSize } = config;
  const stack = (name: string, layers: number, inputs: number): Variable[] =>
    Array.from({ length: layers }, (_, layer) =>
      normalisedBiLstmVariables(`${name}.${layer}`, layer === 0 ? inputs : 2 * hiddenSize, hiddenSize),
    ).flat();
  return [
    { name: "words", shape: [trainableWords, dimensions], init: "zeros" },
    ...stack("post", config.postLayers, dimensions),
    ...stack("branch", config.branchLayers, 2 * hiddenSize),
    ...headVariables("stance", classes.stance, config),
    ...headVariables("veracity", classes.veracity, config),
  ];
}

function embed(weights: Tensors, inputs: Inputs, { wordDropout }: ColumbiaConfig): Tensor {
  const words = add(inputs.vectors, gatherRows(weights.words!, inputs.trainableIds));
  return wordDropout === 0 ? words : multiply(words, dropoutMask([dimension(words, 0), 1], wordDropout));
}

/** [posts, 2 × hidden] */
function encodePosts(weights: Tensors, inputs: Inputs, config: ColumbiaConfig): Tensor {
  const packing = { starts: inputs.tokenStarts, mirror: inputs.tokenMirror };
  const words = embed(weights, inputs, config);
  let states = normalisedBiLstm(weights, "post.0", { ...packing, values: words, rows: inputs.wordOfToken });
  for (let layer = 1; layer < config.postLayers; layer++) {
    const values = dropout(concat([states.onward, states.reverse], 1), config.dropout);
    states = normalisedBiLstm(weights, `post.${layer}`, { ...packing, values });
  }
  const pool = (rows: Tensor, ends: Tensor): Tensor =>
    config.postPooling === "ends" ? gatherRows(rows, ends) : maxPool(rows, inputs.postOfToken, dimension(ends, 0));
  const halves = [pool(states.onward, inputs.lastTokens), pool(states.reverse, inputs.firstTokens)];
  return dropout(concat(halves, 1), config.dropout);
}

/** Each level is [rows, 2 × hidden], a row for each post of each branch. Level 0 is the posts by themselves. */
function encodeBranches(weights: Tensors, posts: Tensor, inputs: Inputs, config: ColumbiaConfig): Tensor[] {
  const levels = [gatherRows(posts, inputs.postOfRow)];
  for (let layer = 0; layer < config.branchLayers; layer++) {
    const packed = { values: levels[layer]!, starts: inputs.rowStarts, mirror: inputs.rowMirror };
    const { onward, reverse } = normalisedBiLstm(weights, `branch.${layer}`, packed);
    levels.push(dropout(concat([onward, reverse], 1), config.dropout));
  }
  return levels;
}

/** From [branches, posts, width] to [branches × asking posts, width]. The values are not projected. */
function attend(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, heads: number): Tensor {
  const byHead = (x: Tensor): Tensor =>
    transpose(reshape(x, [dimension(x, 0), dimension(x, 1), heads, x.shape[2]! / heads]), [0, 2, 1, 3]);
  const scores = multiply(matMul(byHead(queries), byHead(keys), false, true), Math.sqrt(heads / keys.shape[2]!));
  const context = matMul(softmax(add(scores, mask)), byHead(values));
  return reshape(transpose(context, [0, 2, 1, 3]), [DYNAMIC, values.shape[2]!]);
}

/** Stance is asked of every row, and veracity of each branch's source. */
function classify(weights: Tensors, head: Head, level: Tensor, inputs: Inputs, config: ColumbiaConfig): Tensor {
  const dense = (name: string, x: Tensor): Tensor =>
    linear(x, weights[`${head}.${name}.weight`]!, weights[`${head}.${name}.bias`]);
  const sideBySide = (rows: Tensor): Tensor => gatherRows(rows, inputs.slots);
  const contextOf = (queries: Tensor): Tensor =>
    attend(queries, sideBySide(dense("key", level)), sideBySide(level), inputs.mask, config.heads);

  const asking = head === "stance" ? level : gatherRows(level, inputs.sourceRows);
  const queries = dense("query", asking);
  const context =
    head === "stance"
      ? gatherRows(contextOf(sideBySide(queries)), inputs.slotOfRow)
      : contextOf(reshape(queries, [DYNAMIC, 1, config.attentionSize]));
  const hidden = relu(dense("hidden", concat([asking, context], 1)));
  const normal = layerNorm(hidden, weights[`${head}.norm.weight`]!, weights[`${head}.norm.bias`]!, 1e-5);
  return dense("output", dropout(normal, config.dropout));
}

/** The paper's Figure 1. Stance is [rows, classes] and veracity [branches, classes]. */
export function jointLogits(weights: Tensors, inputs: Inputs, config: ColumbiaConfig): Record<Head, Tensor> {
  const levels = encodeBranches(weights, encodePosts(weights, inputs, config), inputs, config);
  const top = config.shortcut ? add(levels.at(-1)!, levels[0]!) : levels.at(-1)!;
  return {
    stance: classify(weights, "stance", top, inputs, config),
    veracity: classify(weights, "veracity", levels[config.veracityLevel]!, inputs, config),
  };
}
