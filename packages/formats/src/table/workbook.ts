import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { decodeText, type NamedBytes } from "../bytes";
import { fileName, Refused } from "../refused";
import { tableFromGrid } from "./header";
import { checkSize, type Table, type TableOptions } from "./table";

/** The library fills in every cell up to the farthest one, so a sheet's extent is checked before it is read. */
function checkExtent(file: string, parts: readonly NamedBytes[], { limits }: TableOptions): void {
  let allRows = 0;
  let columns = 1;
  for (const { bytes } of parts) {
    let rows = 0;
    for (const [, letters = "", row] of decodeText(bytes).matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    allRows += rows;
    checkSize(file, allRows, columns, limits);
  }
}

/** One table for each sheet of an xlsx file. Numbers keep the digits that were stored. */
export async function readSheets(file: string, parts: readonly NamedBytes[], options: TableOptions): Promise<Table[]> {
  const markup = parts.filter(({ name }) => /\.(xml|rels)$/.test(name));
  checkExtent(file, markup, options);
  // Packed again from the parts that passed the limits, so that the library cannot find anything else in the archive.
  const checked = zipSync(Object.fromEntries(markup.map(({ name, bytes }) => [name, bytes])), { level: 0 });
  const sheets = await readWorkbook(Buffer.from(checked), { trim: false, parseNumber: (digits) => digits }).catch(
    () => {
      throw new Refused("unreadable", `${fileName(file)} is a damaged workbook. Save it again, or export it as CSV.`, {
        file,
      });
    },
  );
  return sheets.map(({ sheet, data }) => {
    const rows = data.map((cells, at) => ({
      cells: cells.map((cell) => (cell instanceof Date ? (cell.toJSON() ?? "") : String(cell ?? ""))),
      line: at + 1,
    }));
    return tableFromGrid(sheets.length > 1 ? `${file} (sheet ${sheet})` : file, rows, options);
  });
}
