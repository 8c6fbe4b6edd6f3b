import { FLOAT } from "../graph/attributes";
import { executor, integer } from "../graph/executor";
import { DYNAMIC, float32, type Tensor } from "../graph/tensor";
import { binary, reduce, unary } from "../ops/arithmetic";
import { addBias } from "../ops/linear";
import { concat, reshape } from "../ops/shapes";

const EPSILON = 1e-5;

/**
 * A layer-normalised cell normalises each gate by itself, and the memory before it is squashed. The gates' sums must
 * come with a mean of 0.
 */
export interface CellNorm {
  gateGain: Tensor;
  gateBias: Tensor;
  cellGain: Tensor;
  cellBias: Tensor;
}

/** What a step's gradient needs of the step, and what it needs besides if the cell is normalised. */
export const WORKINGS = ["input", "forget", "fresh", "output", "previous", "squashed"] as const;
export const NORM_WORKINGS = ["gatesStandard", "gatesScale", "cellStandard", "cellScale"] as const;

export type Working = (typeof WORKINGS)[number] | (typeof NORM_WORKINGS)[number];

function byGate(x: Tensor): Tensor {
  return reshape(x, [DYNAMIC, x.shape[1]! / 4]);
}

export function gatesTogether(x: Tensor): Tensor {
  return reshape(x, [DYNAMIC, x.shape[1]! * 4]);
}

function rowMean(x: Tensor): Tensor {
  return reduce("Mean", x, [1], true);
}

function lessMean(x: Tensor): Tensor {
  return binary("Sub", x, rowMean(x));
}

/** The second half of a layer norm: gives rows that have a mean of 0 a variance of 1. */
function rescaled(x: Tensor): { standard: Tensor; scale: Tensor } {
  const scale = unary("Rsqrt", binary("AddV2", rowMean(unary("Square", x)), EPSILON));
  return { standard: binary("Mul", x, scale), scale };
}

function rescaledGradient(upstream: Tensor, standard: Tensor, scale: Tensor): Tensor {
  const along = binary("Mul", standard, rowMean(binary("Mul", upstream, standard)));
  return binary("Mul", binary("Sub", upstream, along), scale);
}

function quarters(x: Tensor): Tensor[] {
  const outputs = Array(4).fill(float32(DYNAMIC, x.shape[1]! / 4));
  return executor().execute({ op: "Split", inputs: [integer(1), x], attributes: { T: FLOAT, num_split: 4 }, outputs });
}

/** One step. `sums` is [rows, 4 × size], in PyTorch's order: input, forget, new, output. */
export function cell(
  sums: Tensor,
  previous: Tensor,
  norm?: CellNorm,
): { hidden: Tensor; memory: Tensor; workings: Partial<Record<Working, Tensor>> } {
  const gatesNorm = norm && rescaled(byGate(sums));
  const gates = norm ? addBias(binary("Mul", gatesTogether(gatesNorm!.standard), norm.gateGain), norm.gateBias) : sums;
  const [input, forget, fresh, output] = quarters(gates).map((gate, at) =>
    unary(at === 2 ? "Tanh" : "Sigmoid", gate),
  ) as [Tensor, Tensor, Tensor, Tensor];
  const memory = binary("AddV2", binary("Mul", forget, previous), binary("Mul", input, fresh));
  const cellNorm = norm && rescaled(lessMean(memory));
  const squashed = unary(
    "Tanh",
    norm ? addBias(binary("Mul", cellNorm!.standard, norm.cellGain), norm.cellBias) : memory,
  );
  return {
    hidden: binary("Mul", output, squashed),
    memory,
    workings: {
      ...{ input, forget, fresh, output, previous, squashed },
      ...{ gatesStandard: gatesNorm?.standard, gatesScale: gatesNorm?.scale },
      ...{ cellStandard: cellNorm?.standard, cellScale: cellNorm?.scale },
    },
  };
}

/**
 * From the gradients of a step's output and of the memory that it passed on, to those of its `sums` and `previous`
 * memory, and of what came out of each normalisation: the `gates`, and the memory as `shown`.
 */
export function cellGradient(
  workings: Record<Working, Tensor>,
  ofHidden: Tensor,
  ofPassedMemory: Tensor,
  norm?: CellNorm,
): Record<"sums" | "previous" | "gates" | "shown", Tensor> {
  const { input, forget, fresh, output, previous, squashed, gatesStandard, gatesScale, cellStandard, cellScale } =
    workings;
  const shown = binary("TanhGrad", squashed, binary("Mul", ofHidden, output));
  const own = norm ? lessMean(rescaledGradient(binary("Mul", shown, norm.cellGain), cellStandard, cellScale)) : shown;
  const memory = binary("AddV2", own, ofPassedMemory);
  const gates = concat(
    [
      binary("SigmoidGrad", input, binary("Mul", memory, fresh)),
      binary("SigmoidGrad", forget, binary("Mul", memory, previous)),
      binary("TanhGrad", fresh, binary("Mul", memory, input)),
      binary("SigmoidGrad", output, binary("Mul", ofHidden, squashed)),
    ],
    1,
  );
  const sums = norm
    ? gatesTogether(rescaledGradient(byGate(binary("Mul", gates, norm.gateGain)), gatesStandard, gatesScale))
    : gates;
  return { sums, previous: binary("Mul", memory, forget), gates, shown };
}
