import type { LabelledItem } from "@stancebench/core/item";

/**
 * Makes every conversation a tree under its source post, which is what systems and pages rely on. Gives the row of a
 * post that cannot be placed, with the reason.
 */
export function linkConversations(items: LabelledItem[]): { row: number; fault: string } | undefined {
  const byId = new Map(items.map((item) => [item.id, item]));
  for (const [row, { id, fields }] of items.entries()) {
    const { thread, parent } = fields;
    if (thread === undefined) continue;
    if (byId.get(thread)?.fields.thread !== thread) {
      return { row, fault: "its thread is not the id of a source post in this table." };
    }
    if (id === thread) delete fields.parent;
    else if (byId.get(parent ?? "")?.fields.thread !== thread) fields.parent = thread;
  }
  const rooted = new Set<string>();
  for (const [row, item] of items.entries()) {
    const path = new Set<string>();
    for (let id = item.fields.thread && item.id; id && !rooted.has(id); id = byId.get(id)!.fields.parent) {
      if (path.has(id)) return { row, fault: "its parents lead round in a circle." };
      path.add(id);
    }
    for (const id of path) rooted.add(id);
  }
  return undefined;
}
