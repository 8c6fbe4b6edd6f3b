import { type Attribute, FLOAT } from "./attributes";
import type { GraphNode } from "./graph";

const BFLOAT: Attribute = { type: "bfloat16" };

/** The op list with each product of two matrices taken in bfloat16. All other ops, and every variable, stay in float32. */
export function withBfloat16Products(nodes: readonly GraphNode[]): GraphNode[] {
  const narrowed = new Map<string, GraphNode>();
  const rewritten = nodes.flatMap((node) => {
    if (node.op !== "MatMul") return [node];
    const { name, xlaScope } = node;
    const inputs = node.inputs.map((input) => {
      const cast = { op: "Cast", inputs: [input], attributes: { SrcT: FLOAT, DstT: BFLOAT }, xlaScope };
      if (!narrowed.has(input)) narrowed.set(input, { name: `narrow_${narrowed.size}`, ...cast });
      return narrowed.get(input)!.name;
    });
    const product = { ...node, name: `${name}_narrow`, inputs, attributes: { ...node.attributes, T: BFLOAT } };
    return [product, { name, op: "Cast", inputs: [product.name], attributes: { SrcT: BFLOAT, DstT: FLOAT }, xlaScope }];
  });
  return [...rewritten, ...narrowed.values()];
}
