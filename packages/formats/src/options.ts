import { UsageError } from "@stancebench/core/errors";
import * as z from "zod";

/** How to read a file that is ambiguous by itself. They are part of a submission, stored with its bytes. */
export const readOptionsSchema = z.object({
  /** Enter this subtask alone. */
  subtask: z.string().optional(),
  /** By subtask, the column with its predictions. Only the subtasks named here are entered. */
  columns: z.record(z.string(), z.string()).optional(),
  /** From a value in the file to a label. */
  labelMap: z.record(z.string(), z.string()).optional(),
});

export type ReadOptions = z.infer<typeof readOptionsSchema>;

/** The options as people type them, on the command line and in the upload form alike. */
export interface TypedOptions {
  subtask?: string;
  /** Each `SUBTASK=NAME`. */
  column?: string[];
  /** Such as `0=AGAINST,1=FAVOR`. */
  labelMap?: string;
}

function parsePairs(pairs: string[], what: string, example: string): Record<string, string> {
  const parsed = new Map<string, string>();
  for (const pair of pairs) {
    const [, key, value] = /^\s*([^=]*?)\s*=\s*(.+?)\s*$/s.exec(pair) ?? [];
    if (!key || !value) throw new UsageError(`"${pair}" is not a valid ${what}. Write it like ${example}.`);
    if ((parsed.get(key) ?? value) !== value) throw new UsageError(`The ${what} gives "${key}" two different values.`);
    parsed.set(key, value);
  }
  return Object.fromEntries(parsed);
}

export function parseReadOptions({ subtask, column = [], labelMap }: TypedOptions): ReadOptions {
  const options: ReadOptions = {};
  // A comma also separates choices, unless it is part of a column's name.
  const columns = column.flatMap((text) => text.split(/,(?=[^,=]+=)/)).filter((text) => text.trim());
  const mapped = labelMap?.split(",").filter((text) => text.trim()) ?? [];
  if (subtask) options.subtask = subtask;
  if (columns.length > 0) options.columns = parsePairs(columns, "column choice", "stance=pred");
  if (mapped.length > 0) options.labelMap = parsePairs(mapped, "label map", "0=AGAINST,1=FAVOR");
  return options;
}
