import { oneLine } from "../plain-text";
import type { Cell, Table } from "./table";

/** Where a spreadsheet could start a formula: at the start, or after a semicolon, which some locales split on. */
const FORMULA = /(^|;)(?=[ "]*[=+\-@＝＋－＠])/g;

function field(value: Cell["data"][number]): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = oneLine(value).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLines(rows: readonly Cell["data"][]): string {
  return rows.map((values) => `${values.map(field).join(",")}\n`).join("");
}

/** Unrounded numbers, one to a column. The signature is on every row, so that the file is a plain rectangle. */
export function writeCsv({ columns, rows, signature }: Table): string {
  const header = [...columns.flatMap((column) => column.fields), "signature"];
  const body = rows.map((row) => [...row.flatMap((cell) => cell.data), signature]);
  return csvLines([header, ...body]);
}
