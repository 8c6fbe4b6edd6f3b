import { hash } from "node:crypto";
import type { LabelledItem } from "@stancebench/core/item";
import { withDerivedFields } from "../loaders/derived-fields";
import type { Row } from "./rows";

const ID_DIGITS = 10;

/**
 * A split's items, each with the row that it came from. A hidden split's ids and order are a hash of what teams are
 * given anyway, so they can tell nothing more. They also stay the same when labels are corrected or rows are added.
 */
export function release(
  split: string,
  rows: readonly Row[],
  { hidden, keepIds }: { hidden: boolean; keepIds: boolean },
): Map<LabelledItem, Row> {
  const digests = new Map<Row, string>();
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  // Copies of a text are numbered by a hash too, as their order in the table may follow their labels.
  const drawn = rows
    .filter(({ id }) => hidden || !id)
    .map((row) => ({ row, rank: Number.parseInt(hash("sha256", `${row.id || row.at}\t${row.text}`).slice(0, 12), 16) }))
    .sort((a, b) => a.rank - b.rank);
  for (const { row } of drawn) {
    const content = hash("sha256", JSON.stringify([row.text, row.fields]));
    let digest = content.slice(0, ID_DIGITS);
    while (taken.has(digest)) {
      copies.set(content, (copies.get(content) ?? 0) + 1);
      digest = hash("sha256", content + copies.get(content)).slice(0, ID_DIGITS);
    }
    taken.add(digest);
    digests.set(row, digest);
  }

  const ordered = hidden ? [...digests].sort(([, a], [, b]) => (a < b ? -1 : 1)).map(([row]) => row) : rows;
  const items = new Map<LabelledItem, Row>();
  for (const row of ordered) {
    const { id, text, fields, labels, part } = row;
    const isReplaced = !id || (hidden && !keepIds);
    const item: LabelledItem = { id: isReplaced ? `${split}-${digests.get(row)}` : id, text, fields, labels };
    if (part) item.part = part;
    if (id && isReplaced) item.sourceId = id;
    items.set(item, row);
  }
  withDerivedFields([...items.keys()]);
  return items;
}
