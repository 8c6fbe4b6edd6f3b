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
}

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

function nodeText({ name, op, inputs, attributes, value }: GraphNode): string {
  const values = Object.entries(attributes).map(([key, attribute]) => [key, attributeText(attribute)]);
  if (value !== undefined) values.push(["value", `tensor{${tensorText(value)}}`]);
  const attributesText = values.map(([key, text]) => `attr{key:"${key}" value{${text}}}`).join("");
  return `node{name:"${name}" op:"${op}" input:${JSON.stringify(inputs)} ${attributesText}}`;
}

export const SAVED_MODEL_TAG = "serve";

/** The op list as a `saved_model.pbtxt`, the one form of graph that the binding loads. */
export function savedModelText(nodes: readonly GraphNode[]): string {
  const graph = `graph_def{\n${nodes.map(nodeText).join("\n")}\nversions{producer:2000}}`;
  return `saved_model_schema_version:1 meta_graphs{meta_info_def{tags:"${SAVED_MODEL_TAG}"} ${graph}}`;
}
