import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import type { NamedBytes } from "../bytes";
import { fileName, Refused } from "../refused";
import { tableFromGrid } from "./header";
import { checkSize, type Table, type TableOptions } from "./table";

const EMPTY_CELL = /<c\s[^<>]*(?:\/>|><\/c>)/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|><\/row>)/g;
/** The attribute that places a row or a cell, with its column and row if they are written plainly. */
const PLACE = /[\s:"']r\s*=(?:\s*(["'])([A-Z]*)(\d+)\1)?/g;

/** The library fills in every cell up to the farthest one, so each sheet's extent is checked before it is read. */
function withinLimits(file: string, parts: readonly NamedBytes[], { limits }: TableOptions): NamedBytes[] {
  let allRows = 0;
  let columns = 1;
  return parts.map((part) => {
    const bytes = Buffer.from(part.bytes.buffer, part.bytes.byteOffset, part.bytes.length);
    if (!bytes.includes("sheetData")) return part;
    // Colouring a whole row or column leaves empty cells as far as the sheet goes.
    const filled = bytes.toString().replace(EMPTY_CELL, "").replace(EMPTY_ROW, "");
    let rows = 0;
    let isPlain = true;
    for (const [, , letters = "", row] of filled.matchAll(PLACE)) {
      isPlain &&= row !== undefined;
      rows = Math.max(rows, Number(row ?? 0));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    allRows += rows;
    checkSize(file, allRows, columns, limits);
    // The library would take 1e9 for a row. Escaped, it is no attribute, and reads as before if it was in a text.
    const checked = isPlain
      ? filled
      : filled.replace(PLACE, (place, quote) => (quote ? place : place.replace("=", "&#61;")));
    return { name: part.name, bytes: Buffer.from(checked) };
  });
}

/** One table for each sheet of an xlsx file. Numbers keep the digits that were stored. */
export async function readSheets(file: string, parts: readonly NamedBytes[], options: TableOptions): Promise<Table[]> {
  const markup = withinLimits(
    file,
    parts.filter(({ name }) => /\.(xml|rels)$/.test(name)),
    options,
  );
  // Packed again from the parts that passed the limits, so that the library cannot find anything else in the archive.
  const checked = zipSync(Object.fromEntries(markup.map(({ name, bytes }) => [name, bytes])), { level: 0 });
  const sheets = await readWorkbook(Buffer.from(checked), { trim: false, parseNumber: (digits) => digits }).catch(
    () => {
      throw new Refused("unreadable", `${fileName(file)} is a damaged workbook. Save it again, or export it as CSV.`, {
        file,
      });
    },
  );
  let allRows = 0;
  // A sheet that holds only a chart has no data.
  return sheets.map(({ sheet, data = [] }) => {
    // Any number of sheets can name the same part.
    allRows += data.length;
    checkSize(file, allRows, data[0]?.length ?? 0, options.limits);
    const rows = data.map((cells, at) => ({
      cells: cells.map((cell) => (cell instanceof Date ? (cell.toJSON() ?? "") : String(cell ?? ""))),
      line: at + 1,
    }));
    return tableFromGrid(sheets.length > 1 ? `${file} (sheet ${sheet})` : file, rows, options);
  });
}
