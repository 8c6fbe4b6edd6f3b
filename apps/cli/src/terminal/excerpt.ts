import type { LabelledItem } from "@stancebench/core/item";
import colours from "picocolors";
import { printable } from "./print";

const LONGEST = 280;

export function excerpt(text: string): string {
  const characters = [...text.replace(/\s+/g, " ").trim()];
  return printable(characters.slice(0, LONGEST).join("")) + (characters.length > LONGEST ? "…" : "") || "(no text)";
}

/** Describes an item by its id: a line of facts, then its text under the claim or the post that it answers. */
export function itemDescriber(items: readonly LabelledItem[]): (id: string, facts: string) => string {
  const byId = new Map(items.map((item) => [item.id, item]));
  return (id, facts) => {
    const item = byId.get(id);
    const parent = byId.get(item?.fields.parent ?? "");
    const context = parent
      ? `replying to: ${excerpt(parent.text)}`
      : item?.fields.claim && `claim: ${excerpt(item.fields.claim)}`;
    const lines = [context && colours.dim(context), item && excerpt(item.text)].filter(Boolean);
    return [`  ${printable(`${id}  ${facts}`.trim())}`, ...lines].join("\n      ");
  };
}
