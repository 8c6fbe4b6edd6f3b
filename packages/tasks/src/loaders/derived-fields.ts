import type { LabelledItem } from "@stancebench/core/item";

const DEEPEST_BAND = 4;

export const DERIVED_FIELDS = ["length", "depth"];

function lengthBand(text: string): string {
  const word = /\S+/g;
  let words = 0;
  while (words < 40 && word.test(text)) words++;
  if (words < 10) return "0-9 words";
  if (words < 20) return "10-19 words";
  return words < 40 ? "20-39 words" : "40+ words";
}

/** Adds the fields that every task can be sliced by: `length`, and `depth` in a conversation. */
export function withDerivedFields(items: LabelledItem[]): LabelledItem[] {
  const parents = new Map<string, string | undefined>();
  if (items.some(({ fields }) => fields.thread !== undefined))
    for (const { id, fields } of items) parents.set(id, fields.parent);
  function depthBand(id: string): string {
    let depth = 0;
    for (let above = parents.get(id); above !== undefined && depth < DEEPEST_BAND; above = parents.get(above)) depth++;
    return depth < DEEPEST_BAND ? String(depth) : `${DEEPEST_BAND}+`;
  }
  for (const { id, text, fields } of items) {
    if (fields.thread !== undefined) fields.depth ??= depthBand(id);
    fields.length ??= lengthBand(text);
  }
  return items;
}
