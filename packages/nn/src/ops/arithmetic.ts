import { FLOAT, INT, typeOf } from "../graph/attributes";
import { differentiable, integer, integers, native, scalar } from "../graph/executor";
import { DYNAMIC, float32, specOf, type Tensor } from "../graph/tensor";
import { axisOf, reshapeLike, shapeOf } from "./shapes";

export type Operand = Tensor | number;

function operand(value: Operand, other: Operand): Tensor {
  if (typeof value !== "number") return value;
  return typeof other !== "number" && other.dtype === "int32" ? integer(value) : scalar(value);
}

/** A dynamic dimension never broadcasts: it is taken to be as long as the one that it meets. */
function broadcastShape(a: readonly number[], b: readonly number[]): number[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, fromEnd) => {
    const [left, right] = [a.at(-1 - fromEnd) ?? 1, b.at(-1 - fromEnd) ?? 1];
    if (left === 1 || left === DYNAMIC) return right === 1 ? left : right;
    if (right === 1 || right === DYNAMIC || right === left) return left;
    throw new Error(`Shapes [${a}] and [${b}] do not broadcast.`);
  }).reverse();
}

/** An element-wise op of one tensor, with no gradient. */
export function unary(op: string, x: Tensor): Tensor {
  return native(op, [x], { T: typeOf(x) }, specOf(x));
}

/** An element-wise op of two tensors, with no gradient. */
export function binary(op: string, left: Operand, right: Operand): Tensor {
  const [a, b] = [operand(left, right), operand(right, left)];
  return native(op, [a, b], { T: typeOf(a) }, specOf(a, broadcastShape(a.shape, b.shape)));
}

/** A reduction with no gradient. */
export function reduce(op: string, x: Tensor, axes: readonly number[], keepAxes: boolean): Tensor {
  const along = axes.map((axis) => axisOf(x, axis));
  const shape = x.shape.flatMap((length, axis) => (!along.includes(axis) ? [length] : keepAxes ? [1] : []));
  return native(op, [x, integers(along)], { T: FLOAT, Tidx: INT, keep_dims: keepAxes }, float32(...shape));
}

/** Sums a gradient over the axes along which `input` was broadcast. */
function unbroadcast(gradient: Tensor, input: Tensor): Tensor {
  const added = gradient.rank - input.rank;
  const axes = gradient.shape.flatMap((length, axis) =>
    axis < added || (input.shape[axis - added] === 1 && length !== 1) ? [axis] : [],
  );
  const summed = axes.length === 0 ? gradient : reduce("Sum", gradient, axes, added === 0);
  return String(summed.shape) === String(input.shape) ? summed : reshapeLike(summed, input);
}

function broadcasting(
  op: string,
  gradients: (upstream: Tensor, a: Tensor, b: Tensor, value: Tensor) => [Tensor, Tensor],
): (left: Operand, right: Operand) => Tensor {
  return (left, right) => {
    const inputs = [operand(left, right), operand(right, left)] as const;
    return differentiable(inputs, () => {
      const value = binary(op, ...inputs);
      const gradient = (upstream: Tensor): Tensor[] =>
        gradients(upstream, ...inputs, value).map((each, at) => unbroadcast(each, inputs[at]!));
      return { value, gradient };
    });
  };
}

export const add = broadcasting("AddV2", (upstream) => [upstream, upstream]);
export const subtract = broadcasting("Sub", (upstream) => [upstream, unary("Neg", upstream)]);
export const multiply = broadcasting("Mul", (upstream, a, b) => [
  binary("Mul", upstream, b),
  binary("Mul", upstream, a),
]);
export const divide = broadcasting("RealDiv", (upstream, _a, b, value) => {
  const left = binary("RealDiv", upstream, b);
  return [left, unary("Neg", binary("Mul", left, value))];
});

/** Over every axis by default. */
export function sum(x: Tensor, axes: readonly number[] = [...x.shape.keys()], keepAxes = false): Tensor {
  return differentiable([x], () => {
    const gradient = (upstream: Tensor): Tensor[] => {
      let kept = upstream;
      for (const axis of keepAxes ? [] : axes.map((each) => axisOf(x, each)).sort()) {
        kept = native("ExpandDims", [kept, integer(axis)], { T: FLOAT }, float32(...kept.shape.toSpliced(axis, 0, 1)));
      }
      return [native("BroadcastTo", [kept, shapeOf(x)], { T: FLOAT }, specOf(x))];
    };
    return { value: reduce("Sum", x, axes, keepAxes), gradient };
  });
}

export function toFloat(x: Tensor): Tensor {
  return native("Cast", [x], { SrcT: typeOf(x), DstT: FLOAT }, float32(...x.shape));
}

/** Of all entries. */
export function mean(x: Tensor): Tensor {
  return divide(sum(x), toFloat(native("Size", [x], { T: FLOAT }, { dtype: "int32", shape: [] })));
}
