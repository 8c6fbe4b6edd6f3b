import { counted } from "@stancebench/core/wording";
import { fileName, Refused } from "../refused";
import { type Column, rowCount, type Table } from "../table/table";
import { BLANK } from "./labels";
import { nameKey } from "./names";
import type { Sheet, Target } from "./source";

interface Reading {
  /** Every released id, scored or not, in the order of release. */
  ids: string[];
  targets: readonly Target[];
  isKnownColumn(name: string): boolean;
}

function isLabel(cell: string, { targets }: Reading): boolean {
  return targets.some(({ readLabel }) => readLabel(cell) >= 0);
}

/** One label a line needs no header, so its first label may have been taken for one. */
function withFirstLine(table: Table, reading: Reading): Table {
  if (table.columns.length !== 1) return table;
  const { name, values, lines } = table.columns[0]!;
  const fits = values.length === reading.ids.length;
  // A spare first line is a header only if it cannot be an answer: dropping an answer would shift every row.
  const couldBeAnswer = isLabel(name, reading) || reading.targets[0]!.readLabel(name) === BLANK;
  if (reading.isKnownColumn(name) && (fits || !couldBeAnswer)) return table;
  const column =
    fits && !couldBeAnswer
      ? { name: "label", values, lines }
      : { name: "label", values: [name, ...values], lines: [Math.max(1, (lines[0] ?? 2) - 1), ...lines] };
  return { ...table, columns: [column] };
}

/** pandas' index and R's row names keep the first order, and so show that the rows were sorted or shuffled since. */
function isReorderedIndex({ name, values }: Column): boolean {
  if (!/^(unnamed\d*|index|)$/.test(nameKey(name))) return false;
  const numbers = values.map(Number);
  const isIndex = numbers.every(Number.isInteger) && new Set(numbers).size === numbers.length;
  return isIndex && numbers.some((number, row) => number < numbers[row - 1]!);
}

function toSheet(table: Table, { ids }: Reading): Sheet {
  const { file, columns } = table;
  if (rowCount(table) !== ids.length) {
    const cause = `${fileName(file)} has no ids, and ${counted(rowCount(table), "row")} for ${counted(ids.length, "released item")}`;
    const fix = 'Give one label for every item, in the order of the released file, or add an "id" column';
    throw new Refused("wrong-line-count", `${cause}. ${fix}.`, { file });
  }
  if (columns.some(isReorderedIndex)) {
    const cause = `${fileName(file)} has no ids, and its row numbers show that it is not in the order of the released file`;
    throw new Refused("no-id-column", `${cause}. Put the rows back in that order, or add an "id" column.`, { file });
  }
  const idColumn = { name: "id", values: ids, lines: columns[0]!.lines };
  return { file, ids, idColumn, columns: [idColumn, ...columns] };
}

/** Gives tables with no ids the released ones, after which they are read like any other. */
export function sheetsByPosition(idless: readonly Table[], reading: Reading): Sheet[] {
  const filled = idless.filter((table) => rowCount(table) > 0);
  const meant = filled.filter(({ columns }) =>
    columns.some(({ name, values }) => reading.isKnownColumn(name) || isLabel(values[0] ?? "", reading)),
  );
  return (meant.length > 0 ? meant : filled).map((table) => toSheet(withFirstLine(table, reading), reading));
}
