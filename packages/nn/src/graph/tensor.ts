import type { Tensor } from "@tensorflow/tfjs-node-gpu";

export type { Tensor };
export type Tensors = Record<string, Tensor>;
/** `string` is a handle to something that TensorFlow holds, which TensorFlow.js has no other type for. */
export type DataType = "float32" | "int32" | "bool" | "string";

/** A dimension that differs from batch to batch. While tracing, tensors have it in their shapes. */
export const DYNAMIC = -1;

export interface TensorSpec {
  dtype: DataType;
  shape: readonly number[];
}

/** A tensor's values in JavaScript's memory, row by row. */
export interface HostTensor<Data = Float32Array> {
  shape: readonly number[];
  data: Data;
}

export type AnyHostTensor = HostTensor<Float32Array | Int32Array>;

export function float32(...shape: number[]): TensorSpec {
  return { dtype: "float32", shape };
}

export function int32(...shape: number[]): TensorSpec {
  return { dtype: "int32", shape };
}

export function specOf(tensor: Tensor, shape: readonly number[] = tensor.shape): TensorSpec {
  return { dtype: tensor.dtype as DataType, shape };
}

export function sizeOf(shape: readonly number[]): number {
  return shape.includes(DYNAMIC) ? DYNAMIC : shape.reduce((size, length) => size * length, 1);
}

export function fits(shape: readonly number[], pattern: readonly number[]): boolean {
  return shape.length === pattern.length && pattern.every((length, axis) => [DYNAMIC, shape[axis]].includes(length));
}

export function mapValues<From, To>(
  record: Record<string, From>,
  convert: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value, name)]));
}
