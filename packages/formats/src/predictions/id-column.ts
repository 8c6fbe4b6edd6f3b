import { bare, type Column, KEY_COLUMN, rowCount, type Table } from "../table/table";
import type { Expectation } from "./expectation";
import { idNameRank, nameKey } from "./names";

/** An id as written, but for one that passed through a float column unharmed: pandas' `7.0`, or R's `1e+05`. */
export function readId(cell: string | undefined): string {
  const id = bare(cell ?? "");
  if (id.at(-3) === "+" && /^\d(\.\d)?e\+0\d$/.test(id)) return String(Number(id));
  return id.endsWith("0") && id.includes(".") && /^\d{1,15}\.0+$/.test(id) ? id.slice(0, id.indexOf(".")) : id;
}

export function namedIdColumn({ columns }: Table): Column | undefined {
  const named = columns
    .filter(({ name }) => idNameRank(name) >= 0)
    .sort((a, b) => idNameRank(a.name) - idNameRank(b.name));
  return named[0] ?? columns.find(({ name }) => name === KEY_COLUMN);
}

/** Small numbers may be a row index that only looks like ids. */
function isCertainId(cell: string | undefined, rows: number, expectations: readonly Expectation[]): boolean {
  const id = readId(cell);
  return (
    !(Number(id) <= rows + 1) &&
    expectations.some(({ positions, ignoredIds }) => positions.has(id) || ignoredIds.has(id))
  );
}

/** By its name, else by holding the task's ids, as pandas' unnamed index or an `example_id` may. */
export function findIdColumn(table: Table, expectations: readonly Expectation[]): Column | undefined {
  const holdsIds = ({ name, values }: Column): boolean =>
    !/thread|parent|source/.test(nameKey(name)) &&
    values.slice(0, 20).some((cell) => isCertainId(cell, rowCount(table), expectations));
  return namedIdColumn(table) ?? table.columns.find(holdsIds);
}

/** A file of just ids and labels needs no header; its first row was taken for one. */
export function withHeader(table: Table, expectations: readonly Expectation[]): Table {
  const names = ["id", "label", ...(expectations.some(({ subtask }) => subtask.confidence) ? ["confidence"] : [])];
  const { columns } = table;
  if (
    columns.length < 2 ||
    columns.length > names.length ||
    !isCertainId(columns[0]!.name, rowCount(table), expectations)
  )
    return table;
  const lines = [1, ...columns[0]!.lines];
  return {
    ...table,
    columns: columns.map(({ name, values }, at) => ({ name: names[at]!, values: [name, ...values], lines })),
  };
}
