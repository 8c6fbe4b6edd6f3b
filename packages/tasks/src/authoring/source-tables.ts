import { counted } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import type { Limits } from "@stancebench/formats/limits";
import { fileName } from "@stancebench/formats/refused";
import { rowCount, type Table } from "@stancebench/formats/table/table";
import { BadTable, Cells } from "../loaders/cells";
import { openTable } from "../loaders/table";
import { withNamedIndex } from "./index-column";

/** They tell a header from a title above it, so none is a word that labels use. */
const USUAL_HEADERS = ["id", "tweet id", "text", "tweet", "label", "stance", "claim", "target", "split"];
const CELLS_OF_A_HEADER = 200;

function namedColumns({ columns }: Table): number {
  return columns.filter(({ name }) => name !== "").length;
}

/** Under a title, a header of unusual names is the first row with several cells. */
function headerBelowTitle({ columns }: Table): string[] {
  for (let row = 0; row < Math.min(10, columns[0]!.values.length); row++) {
    const cells = columns.flatMap(({ values }) => values[row]?.split(/[\t,;|]/) ?? []).filter((cell) => cell.trim());
    if (cells.length > 1) return cells.slice(0, CELLS_OF_A_HEADER);
  }
  return [];
}

async function readSourceTable(file: NamedBytes, limits: Limits): Promise<Table> {
  const table = await openTable(file, USUAL_HEADERS, limits);
  const header = namedColumns(table) > 1 ? [] : headerBelowTitle(table);
  return header.length > 0 ? openTable(file, header, limits) : table;
}

/** An organiser's tables, in any format that predictions may have. The limits hold for all of them together. */
export async function readSourceTables(files: readonly NamedBytes[], limits: Limits): Promise<Cells[]> {
  const tables: Cells[] = [];
  const unpackedBytes = Math.ceil(limits.unpackedBytes / files.length);
  let rows = 0;
  for (const file of files) {
    const table = await readSourceTable(file, {
      ...limits,
      unpackedBytes: Math.max(unpackedBytes, limits.uploadBytes),
    });
    rows += rowCount(table);
    if (rows > limits.rows) throw new BadTable(`The tables have more than ${counted(limits.rows, "row")}, the limit.`);
    tables.push(new Cells(withNamedIndex(table), fileName(file.name)));
  }
  return tables;
}
