import { FLOAT, INT } from "../graph/attributes";
import { executor, integers, native, nextRandomDraw, scalar } from "../graph/executor";
import { float32, type Tensor } from "../graph/tensor";
import { binary, multiply, toFloat } from "./arithmetic";
import { type Dimension, dimension, knownLengths, lengthsTensor } from "./shapes";

/** A seed of this op's own. The odd multiplier keeps its streams apart from those of neighbouring seeds. */
function nextSeed(): Tensor {
  return binary("BitwiseXor", executor().seed(), integers([Math.imul(nextRandomDraw() + 1, 0x9e3779b1), 0]));
}

/** Zero with probability `rate`, and 1 / (1 - rate) otherwise. */
export function dropoutMask(shape: readonly Dimension[], rate: number): Tensor {
  const spec = float32(...knownLengths(shape));
  const attributes = { dtype: FLOAT, T: INT, Tseed: INT };
  const uniform = native("StatelessRandomUniform", [lengthsTensor(shape), nextSeed()], attributes, spec);
  const kept = native("GreaterEqual", [uniform, scalar(rate)], { T: FLOAT }, { ...spec, dtype: "bool" });
  return binary("Mul", toFloat(kept), 1 / (1 - rate));
}

export function dropout(x: Tensor, rate: number): Tensor {
  if (rate === 0) return x;
  const shape = x.shape.map((_, axis) => dimension(x, axis));
  return multiply(x, dropoutMask(shape, rate));
}
