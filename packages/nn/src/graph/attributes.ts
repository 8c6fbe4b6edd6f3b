import type { TFEOpAttr } from "@tensorflow/tfjs-node-gpu/dist/tfjs_binding";
import { runtime } from "../runtime/runtime";
import type { Tensor } from "./tensor";

/** The values of TensorFlow's DataType enumeration. */
export const TYPE_CODES = {
  float32: 1,
  int32: 3,
  int16: 5,
  string: 7,
  int64: 9,
  bool: 10,
  bfloat16: 14,
  resource: 20,
} as const;
export type NativeType = keyof typeof TYPE_CODES;

/** A bare number is an integer attribute. */
export type Attribute =
  | boolean
  | string
  | number
  | { float: number }
  | { type: NativeType }
  | { types: readonly NativeType[] }
  | { shape: readonly number[] };
export type Attributes = Record<string, Attribute>;

export const FLOAT: Attribute = { type: "float32" };
export const INT: Attribute = { type: "int32" };

export function typeOf(tensor: Tensor): Attribute {
  return { type: tensor.dtype === "string" ? "resource" : (tensor.dtype as NativeType) };
}

export function shapeText(shape: readonly number[]): string {
  return shape.map((size) => `dim{size:${size}}`).join("");
}

/** As an AttrValue in protobuf's text format. */
export function attributeText(value: Attribute): string {
  if (typeof value === "boolean") return `b:${value}`;
  if (typeof value === "string") return `s:${JSON.stringify(value)}`;
  if (typeof value === "number") return `i:${value}`;
  if ("float" in value) return `f:${value.float}`;
  if ("type" in value) return `type:${TYPE_CODES[value.type]}`;
  if ("types" in value) return `list{type:[${value.types.map((type) => TYPE_CODES[type])}]}`;
  return `shape{${shapeText(value.shape)}}`;
}

export function eagerAttribute(name: string, value: Attribute): TFEOpAttr {
  const { binding } = runtime();
  if (typeof value === "boolean") return { name, type: binding.TF_ATTR_BOOL, value };
  if (typeof value === "string") return { name, type: binding.TF_ATTR_STRING, value };
  if (typeof value === "number") return { name, type: binding.TF_ATTR_INT, value };
  if ("float" in value) return { name, type: binding.TF_ATTR_FLOAT, value: value.float };
  if ("type" in value) return { name, type: binding.TF_ATTR_TYPE, value: TYPE_CODES[value.type] };
  if ("shape" in value) return { name, type: binding.TF_ATTR_SHAPE, value: value.shape };
  throw new Error(`The binding cannot pass the list of types "${name}" to an eager op.`);
}
