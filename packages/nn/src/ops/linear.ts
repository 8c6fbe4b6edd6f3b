import { FLOAT } from "../graph/attributes";
import { differentiable, native } from "../graph/executor";
import { DYNAMIC, float32, specOf, type Tensor } from "../graph/tensor";

function product(a: Tensor, b: Tensor, transposeA: boolean, transposeB: boolean): Tensor {
  const inner = [a.shape.at(transposeA ? -2 : -1), b.shape.at(transposeB ? -1 : -2)];
  if (a.rank !== b.rank || (inner[0] !== inner[1] && !inner.includes(DYNAMIC))) {
    throw new Error(`Cannot multiply matrices of shapes [${a.shape}] and [${b.shape}].`);
  }
  const spec = float32(...a.shape.slice(0, -2), a.shape.at(transposeA ? -1 : -2)!, b.shape.at(transposeB ? -2 : -1)!);
  if (a.rank === 2)
    return native("MatMul", [a, b], { T: FLOAT, transpose_a: transposeA, transpose_b: transposeB }, spec);
  // V2 goes to oneDNN, which compiles and keeps a kernel for each shape. Attention's shapes change with every batch.
  const types = { Ta: FLOAT, Tb: FLOAT, Tout: FLOAT };
  return native("BatchMatMulV3", [a, b], { ...types, adj_x: transposeA, adj_y: transposeB }, spec);
}

/** Of two matrices, or of two equally long stacks of them. */
export function matMul(a: Tensor, b: Tensor, transposeA = false, transposeB = false): Tensor {
  return differentiable([a, b], () => ({
    value: product(a, b, transposeA, transposeB),
    gradient: (upstream) => [
      transposeA ? product(b, upstream, transposeB, true) : product(upstream, b, false, !transposeB),
      transposeB ? product(upstream, a, true, transposeA) : product(a, upstream, !transposeA, false),
    ],
  }));
}

/** Over all axes but the last, with no gradient. */
export function sumRows(x: Tensor): Tensor {
  return native("BiasAddGrad", [x], { T: FLOAT }, float32(x.shape.at(-1)!));
}

export function addBias(x: Tensor, bias: Tensor): Tensor {
  return differentiable([x, bias], () => ({
    value: native("BiasAdd", [x, bias], { T: FLOAT }, specOf(x)),
    gradient: (upstream) => [upstream, sumRows(upstream)],
  }));
}

/** [rows, inputs] to [rows, outputs]. The weight is [outputs, inputs], as in PyTorch. */
export function linear(x: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  const value = matMul(x, weight, false, true);
  return bias ? addBias(value, bias) : value;
}
