import type { LabelledItem } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import { type Limits, UPLOAD_LIMITS } from "@stancebench/formats/limits";

/** A whole task in memory. Each split's items stand in the order of their release. */
export interface TaskData {
  task: Task;
  splits: Record<string, LabelledItem[]>;
}

/** For all the tables of one task that are sent to a site. The largest built-in task has 3 MB and 14,000 rows. */
export const TABLE_LIMITS: Limits = {
  ...UPLOAD_LIMITS,
  uploadBytes: 64 * 2 ** 20,
  unpackedBytes: 128 * 2 ** 20,
  cells: 10_000_000,
};

/** What copies of one text share, whatever their case and spacing. */
export function textKey(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, " ");
}

/** What two items share if they put the same question. */
export function contentKey({ text, fields }: Pick<LabelledItem, "text" | "fields">): string {
  return fields.claim ? `${textKey(text)}\n${textKey(fields.claim)}` : textKey(text);
}

export function groupedBy<T>(values: Iterable<T>, keyOf: (value: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
