import { bare, isBlankRow, type Table, TableBuilder, type TableOptions } from "./table";

/** How far down a header is looked for. */
export const HEADER_SEARCH_ROWS = 100;

/** Of the rows that could be the header, the first that names the most expected columns. */
export function bestHeader<Row extends { cells: readonly string[] }>(
  rows: readonly Row[],
  { isKnownColumn }: TableOptions,
): Row | undefined {
  let best: Row | undefined;
  let most = 0;
  for (const row of rows) {
    if (row.cells.length <= most) continue;
    const known = new Set(row.cells.map(bare).filter(isKnownColumn)).size;
    if (known > most) [best, most] = [row, known];
  }
  return best;
}

/** A table from rows that are already split into cells, as in a sheet. */
export function tableFromGrid(
  file: string,
  rows: readonly { cells: string[]; line: number }[],
  options: TableOptions,
): Table {
  const filled = rows.filter(({ cells }) => !isBlankRow(cells));
  const header = bestHeader(filled.slice(0, HEADER_SEARCH_ROWS), options) ?? filled[0];
  const builder = new TableBuilder(file, header?.cells ?? [], options.limits);
  for (const { cells, line } of filled.slice(filled.indexOf(header!) + 1)) builder.add(cells, line);
  return builder.table;
}
