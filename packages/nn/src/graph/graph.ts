import type { Target } from "../runtime/runtime";
import { type Attributes, attributeText, shapeText, TYPE_CODES } from "./attributes";
import type { AnyHostTensor } from "./tensor";

/** One entry of a traced op list. */
export interface GraphNode {
  name: string;
  op: string;
  /** "node:output" for data, and "^node" for an op that must merely run first. */
  inputs: string[];
  attributes: Attributes;
  /** What a Const holds. */
  value?: AnyHostTensor | string | readonly string[];
  /** Absent if XLA must leave the op alone. */
  xlaScope?: XlaScope;
}

/**
 * XLA compiles anew for each set of shapes. Ops whose shapes never change, such as the optimiser's, are kept apart from
 * those whose shapes follow the batch, so that they compile once whatever the batches are.
 */
export type XlaScope = "fixed" | "batch";

function tensorText(value: NonNullable<GraphNode["value"]>): string {
  const strings = `dtype:${TYPE_CODES.string}`;
  if (typeof value === "string") return `${strings} tensor_shape{} string_val:${JSON.stringify(value)}`;
  if (!("data" in value))
    return `${strings} tensor_shape{${shapeText([value.length])}} string_val:${JSON.stringify(value)}`;
  const { shape, data } = value;
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString("hex").replace(/../g, "\\x$&");
  const dtype = data instanceof Int32Array ? TYPE_CODES.int32 : TYPE_CODES.float32;
  return `dtype:${dtype} tensor_shape{${shapeText(shape)}} tensor_content:"${bytes}"`;
}

function nodeText({ name, op, inputs, attributes, value, xlaScope }: GraphNode, { device, xla }: Target): string {
  const marks: Attributes = xla && xlaScope ? { _XlaCompile: true, _XlaScope: xlaScope } : {};
  const values = Object.entries({ ...attributes, ...marks }).map(([key, attribute]) => [key, attributeText(attribute)]);
  if (value !== undefined) values.push(["value", `tensor{${tensorText(value)}}`]);
  const attributesText = values.map(([key, text]) => `attr{key:"${key}" value{${text}}}`).join("");
  // Left to itself, TensorFlow takes the GPU for every op that has a kernel there.
  const place = device === "cpu" ? 'device:"/device:CPU:0"' : "";
  return `node{name:"${name}" op:"${op}" ${place} input:${JSON.stringify(inputs)} ${attributesText}}`;
}

export const SAVED_MODEL_TAG = "serve";

/** The op list as a `saved_model.pbtxt`, the one form of graph that the binding loads. */
export function savedModelText(nodes: readonly GraphNode[], target: Target): string {
  const graph = `graph_def{\n${nodes.map((node) => nodeText(node, target)).join("\n")}\nversions{producer:2000}}`;
  return `saved_model_schema_version:1 meta_graphs{meta_info_def{tags:"${SAVED_MODEL_TAG}"} ${graph}}`;
}
