import {
  type AnyHostTensor,
  DYNAMIC,
  fits,
  type HostTensor,
  sizeOf,
  type Tensor,
  type TensorSpec,
  type Tensors,
} from "./tensor";

/** One entry point of a program, such as a training step or a prediction. */
export interface Step<Input extends string = string, Output extends string = string> {
  inputs: Record<Input, TensorSpec>;
  /** Returns float32 tensors. Whatever it does to variables happens too. */
  run(inputs: Record<Input, Tensor>): Record<Output, Tensor>;
}

export type Steps = Record<string, { inputs: Record<string, TensorSpec>; run(inputs: never): Tensors }>;

/** A bare array will do for an input with at most one dynamic dimension. */
export type Feed = number | Float32Array | Int32Array | AnyHostTensor;
export type FeedsOf<S extends Steps[string]> = Record<keyof S["inputs"], Feed>;
export type ResultsOf<S extends Steps[string]> = Record<keyof ReturnType<S["run"]>, HostTensor>;

export function toHostTensor(name: string, feed: Feed | undefined, { dtype, shape }: TensorSpec): AnyHostTensor {
  const ArrayType = dtype === "int32" ? Int32Array : Float32Array;
  if (feed === undefined) throw new Error(`The input "${name}" is missing.`);
  if (typeof feed === "number") return toHostTensor(name, ArrayType.of(feed), { dtype, shape });
  const fixedSize = sizeOf(shape.filter((length) => length !== DYNAMIC));
  const tensor = ArrayBuffer.isView(feed)
    ? { data: feed, shape: shape.map((length) => (length === DYNAMIC ? Math.floor(feed.length / fixedSize) : length)) }
    : feed;
  if (
    !(tensor.data instanceof ArrayType) ||
    !fits(tensor.shape, shape) ||
    sizeOf(tensor.shape) !== tensor.data.length
  ) {
    const given = `${tensor.data.constructor.name}(${tensor.data.length}) as [${tensor.shape}]`;
    throw new Error(`The input "${name}" must be ${dtype} [${shape}], but is ${given}.`);
  }
  return tensor;
}
