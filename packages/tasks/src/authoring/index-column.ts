import { nameKey } from "@stancebench/formats/predictions/names";
import { type Column, KEY_COLUMN, type Table } from "@stancebench/formats/table/table";

const UNNAMED_INDEX = "(unnamed index)";
/** The last two are what pandas calls an index that it has reset, or read back as a column. */
const INDEX_KEYS = [KEY_COLUMN, UNNAMED_INDEX, "index", "Unnamed: 0"].map(nameKey);

function isFilled({ values }: Column): boolean {
  return values.every((cell) => cell?.trim());
}

/** pandas and R write their index first, with no name. It needs one to be chosen by. */
export function withNamedIndex(table: Table): Table {
  const [first, ...others] = table.columns;
  if (first?.name !== "" || !isFilled(first)) return table;
  return { ...table, columns: [{ ...first, name: UNNAMED_INDEX }, ...others] };
}

/** From 0 in each table, or small and repeated, as where frames were joined or R numbered each file. */
function onlyNumbersRows(columns: readonly Column[]): boolean {
  if (columns.every(({ values }) => values.every((cell, row) => cell === String(row)))) return true;
  const cells = columns.flatMap(({ values }) => values);
  return cells.every((cell) => Number(cell) <= cells.length) && new Set(cells).size < cells.length;
}

/** Whether these columns, one from each table, are an index that holds the organiser's ids. */
export function isIndexOfIds(columns: readonly Column[]): boolean {
  return INDEX_KEYS.includes(nameKey(columns[0]!.name)) && columns.every(isFilled) && !onlyNumbersRows(columns);
}
