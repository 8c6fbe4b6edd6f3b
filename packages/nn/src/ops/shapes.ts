import { FLOAT, INT, typeOf } from "../graph/attributes";
import { differentiable, executor, integer, integers, native, scalar } from "../graph/executor";
import { DYNAMIC, float32, int32, sizeOf, specOf, type Tensor } from "../graph/tensor";

/** A length: a number, or an int32 scalar when only the batch tells it. */
export type Dimension = number | Tensor;

export function axisOf(x: Tensor, axis: number): number {
  return axis < 0 ? x.rank + axis : axis;
}

export function shapeOf(x: Tensor): Tensor {
  return x.shape.includes(DYNAMIC) ? native("Shape", [x], { T: typeOf(x) }, int32(x.rank)) : integers(x.shape);
}

export function dimension(x: Tensor, axis: number): Dimension {
  const length = x.shape.at(axis)!;
  if (length !== DYNAMIC) return length;
  const inputs = [shapeOf(x), integer(axisOf(x, axis)), integer(0)];
  return native("GatherV2", inputs, { Tparams: INT, Tindices: INT, Taxis: INT }, int32());
}

export function asTensor(length: Dimension): Tensor {
  return typeof length === "number" ? integer(length) : length;
}

export function knownLengths(lengths: readonly Dimension[]): number[] {
  return lengths.map((length) => (typeof length === "number" ? length : DYNAMIC));
}

export function lengthsTensor(lengths: readonly Dimension[]): Tensor {
  if (lengths.every((length) => typeof length === "number")) return integers(lengths);
  return native("Pack", lengths.map(asTensor), { T: INT, N: lengths.length }, int32(lengths.length));
}

export function fill(shape: readonly Dimension[], value: number): Tensor {
  return native("Fill", [lengthsTensor(shape), scalar(value)], { T: FLOAT }, float32(...knownLengths(shape)));
}

export function reshapeLike(x: Tensor, model: Tensor): Tensor {
  return native("Reshape", [x, shapeOf(model)], { T: typeOf(x) }, specOf(x, model.shape));
}

/** One length may be DYNAMIC, for whatever is left. */
export function reshape(x: Tensor, shape: readonly Dimension[]): Tensor {
  return differentiable([x], () => {
    const value = native("Reshape", [x, lengthsTensor(shape)], { T: typeOf(x) }, specOf(x, resolved(x, shape)));
    return { value, gradient: (upstream) => [reshapeLike(upstream, x)] };
  });
}

function resolved(x: Tensor, shape: readonly Dimension[]): number[] {
  const lengths = knownLengths(shape);
  const others = sizeOf(lengths.filter((_, axis) => shape[axis] !== DYNAMIC));
  const left = sizeOf(x.shape) === DYNAMIC || others <= 0 ? DYNAMIC : sizeOf(x.shape) / others;
  return lengths.map((length, axis) => (shape[axis] === DYNAMIC ? left : length));
}

export function transpose(x: Tensor, order: readonly number[]): Tensor {
  return differentiable([x], () => {
    const shape = order.map((axis) => x.shape[axis]!);
    const value = native("Transpose", [x, integers(order)], { T: typeOf(x) }, specOf(x, shape));
    const inverse = order.map((_, axis) => order.indexOf(axis));
    return { value, gradient: (upstream) => [transpose(upstream, inverse)] };
  });
}

/** With no gradient. */
export function split(x: Tensor, lengths: readonly Dimension[], axis: number): Tensor[] {
  return executor().execute({
    op: "SplitV",
    inputs: [x, lengthsTensor(lengths), integer(axis)],
    attributes: { T: typeOf(x), Tlen: INT, num_split: lengths.length },
    outputs: knownLengths(lengths).map((length) => specOf(x, x.shape.with(axis, length))),
  });
}

export function concat(parts: readonly Tensor[], axis: number): Tensor {
  const first = parts[0]!;
  if (parts.length === 1) return first;
  const along = axisOf(first, axis);
  return differentiable(parts, () => {
    const lengths = parts.map((part) => part.shape[along]!);
    const total = lengths.includes(DYNAMIC) ? DYNAMIC : lengths.reduce((sum, length) => sum + length);
    const attributes = { T: typeOf(first), N: parts.length };
    const value = native(
      "ConcatV2",
      [...parts, integer(along)],
      attributes,
      specOf(first, first.shape.with(along, total)),
    );
    const sizes = (): Dimension[] => parts.map((part) => dimension(part, along));
    return { value, gradient: (upstream) => split(upstream, sizes(), along) };
  });
}

/** `length` entries along `axis`, from `start`. */
export function slice(x: Tensor, axis: number, start: Dimension, length: Dimension): Tensor {
  const along = axisOf(x, axis);
  const at = (value: Dimension, elsewhere: number): Dimension[] =>
    x.shape.map((_, each) => (each === along ? value : elsewhere));
  return differentiable([x], () => {
    const inputs = [x, lengthsTensor(at(start, 0)), lengthsTensor(at(length, -1))];
    const shape = x.shape.with(along, knownLengths([length])[0]!);
    const value = native("Slice", inputs, { T: typeOf(x), Index: INT }, specOf(x, shape));
    const gradient = (upstream: Tensor): Tensor[] => {
      const minus = (a: Tensor, b: Dimension): Tensor => native("Sub", [a, asTensor(b)], { T: INT }, int32());
      const after = minus(minus(asTensor(dimension(x, along)), start), length);
      const margins = [lengthsTensor(at(start, 0)), lengthsTensor(at(after, 0))];
      const padding = native("Pack", margins, { T: INT, N: 2, axis: 1 }, int32(x.rank, 2));
      return [native("Pad", [upstream, padding], { T: FLOAT }, specOf(x))];
    };
    return { value, gradient };
  });
}
