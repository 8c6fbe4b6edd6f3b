import type { Subtask } from "@stancebench/core/task";
import { bare } from "../table/table";

export const BLANK = -1;
export const UNKNOWN = -2;

/** How pandas, R and spreadsheets write a missing value. A formula's error is one too, and reads as empty in a workbook. */
const MISSING = new Set([
  ...["", "na", "nan", "n/a", "<na>", "null"],
  ...["#n/a", "#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!"],
]);
const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const REMEMBERED_SPELLINGS = 10_000;

/** A plain or scientific number, with a point or a comma; otherwise NaN. */
export function parseDecimal(text: string): number {
  return DECIMAL.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

/** What all spellings of one label share: no case, no padding, and `1` for `1.0`. */
export function labelKey(cell: string): string {
  const key = bare(cell.normalize("NFKC")).toLowerCase();
  const number = parseDecimal(key);
  return Number.isSafeInteger(number) && /[.,e]/.test(key) ? String(number) : key;
}

export function isMissing(cell: string): boolean {
  return MISSING.has(labelKey(cell));
}

/** From a cell to its position in the subtask's labels, or BLANK or UNKNOWN. */
export type LabelReader = (cell: string) => number;

/** A label map's entry applies only to the subtasks that have its label, so one map serves a file with several. */
export function labelReader(subtask: Subtask, labelMap: Record<string, string> = {}): LabelReader {
  const own = new Map(subtask.labels.map((label, position) => [labelKey(label), position]));
  for (const [alias, label] of Object.entries(subtask.aliases)) own.set(labelKey(alias), subtask.labels.indexOf(label));
  const meanings = new Map(own);
  for (const [value, label] of Object.entries(labelMap)) {
    const position = own.get(labelKey(label));
    if (position !== undefined) meanings.set(labelKey(value), position);
  }
  const spellings = new Map<string, number>();
  return (cell) => {
    const remembered = spellings.get(cell);
    if (remembered !== undefined) return remembered;
    const position = meanings.get(labelKey(cell)) ?? (isMissing(cell) ? BLANK : UNKNOWN);
    if (spellings.size < REMEMBERED_SPELLINGS) spellings.set(cell, position);
    return position;
  };
}

/** From 0 to 1; otherwise NaN. */
export function readConfidence(cell: string): number {
  const text = bare(cell.normalize("NFKC"));
  const value = text.endsWith("%") ? parseDecimal(text.slice(0, -1).trim()) / 100 : parseDecimal(text);
  return value >= 0 && value <= 1 ? value : Number.NaN;
}
