import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import type { NamedBytes } from "@stancebench/formats/bytes";
import Papa from "papaparse";

export interface FlatTableOptions {
  labels: boolean;
  /** CSV by default. JSON Lines holds every text exactly. */
  format?: "csv" | "jsonl";
  /** The field columns. By default, those that these items have. */
  fields?: readonly string[];
  /** More columns, at the end. */
  more?: Record<string, (item: LabelledItem) => string | undefined>;
}

type Row = (string | null)[];

/** A whole large table as rows and as one string would take several times the memory of its bytes. */
const ROWS_AT_ONCE = 200;
const FORMULA = /^(?![-+]?\d+$)[=+\-@\t\r\n]/;
const MISSING_IN_PANDAS = /^(|#?N\/A|#N\/A N\/A|#NA|<NA>|NA|n\/a|NULL|null|NaN|nan|None|1\.#IND|1\.#QNAN)$/;

/**
 * A leading space keeps a spreadsheet from running a cell, and pandas from reading it as missing. The usual guard,
 * an apostrophe, would add a token to every tweet that opens with a mention.
 */
function guarded(cell: string, column?: string): string {
  return FORMULA.test(cell) || ((cell !== "" || column === "text") && MISSING_IN_PANDAS.test(cell)) ? ` ${cell}` : cell;
}

function csvLines(rows: readonly Row[], header: readonly string[]): string {
  return Papa.unparse(
    rows.map((row) => row.map((cell, at) => guarded(cell ?? "", header[at]))),
    // Excel splits on semicolons in many countries, which must not start a new cell inside a text.
    { newline: "\n", quotes: (cell: string) => /[;\t]/.test(cell) },
  );
}

function jsonLines(rows: readonly Row[], header: readonly string[]): string {
  return rows.map((row) => JSON.stringify(Object.fromEntries(header.map((name, at) => [name, row[at]])))).join("\n");
}

export function fieldNamesOf(items: readonly (Item | LabelledItem)[]): string[] {
  const names = new Set<string>();
  for (const { fields } of items) for (const name in fields) names.add(name);
  return [...names];
}

/** A row for each item: its id, fields and text, then a column for each subtask's gold if asked for. */
export function flatTable(
  task: Task,
  items: readonly (Item | LabelledItem)[],
  { labels, format = "csv", fields = fieldNamesOf(items), more = {} }: FlatTableOptions,
): NamedBytes {
  const subtasks = labels ? task.subtasks.map(({ id }) => id) : [];
  const header = ["id", ...fields, "text", ...subtasks, ...Object.keys(more)];
  const rowOf = (item: Item | LabelledItem): Row => [
    item.id,
    ...fields.map((name) => item.fields[name] ?? null),
    item.text,
    ...subtasks.map((id) => item.labels?.[id] ?? null),
    ...Object.values(more).map((cellOf) => cellOf(item as LabelledItem) ?? null),
  ];
  const write = format === "jsonl" ? jsonLines : csvLines;
  const pieces = format === "jsonl" ? [] : [Buffer.from(`${write([header], header)}\n`)];
  for (let at = 0; at < items.length; at += ROWS_AT_ONCE)
    pieces.push(Buffer.from(`${write(items.slice(at, at + ROWS_AT_ONCE).map(rowOf), header)}\n`));
  return { name: `${task.id}.${format}`, bytes: Buffer.concat(pieces) };
}
