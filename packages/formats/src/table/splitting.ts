import Papa from "papaparse";
import { MAX_ROW_CHARACTERS } from "../limits";

/** Hands each row's cells to `take`, and says whether it reached the end of the text. */
export type Splitter = (text: string, separator: string, take: (cells: string[]) => void) => boolean;

/** Quotes mean nothing. Stops at a row that is past the limit. */
export const splitPlainly: Splitter = (text, separator, take) => {
  const next = (mark: string, from: number): number => (text.indexOf(mark, from) + 1 || text.length + 1) - 1;
  let separatorAt = next(separator, 0);
  for (let start = 0; start < text.length; ) {
    const end = next("\n", start);
    if (end - start > MAX_ROW_CHARACTERS) return false;
    const cells: string[] = [];
    for (; separatorAt < end; separatorAt = next(separator, start)) {
      cells.push(text.slice(start, separatorAt));
      start = separatorAt + 1;
    }
    cells.push(text.slice(start, end));
    take(cells);
    start = end + 1;
  }
  return true;
};

/** Stops at a row whose quotes are broken, or that is past the limit. */
function quotedSplitter(escapeChar: string): Splitter {
  return (text, separator, take) => {
    let whole = true;
    Papa.parse<string[]>(text, {
      delimiter: separator,
      newline: "\n",
      escapeChar,
      // In pieces, so that the limits apply before the whole file has become rows.
      chunkSize: MAX_ROW_CHARACTERS,
      chunk({ data, errors }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
        const broken = errors.find(({ row = 0 }) => row < data.length)?.row;
        for (const cells of data.slice(0, broken)) take(cells);
        whole = broken === undefined && data.length > 0;
        if (!whole) parser.abort();
      },
      complete() {},
    } as Papa.ParseConfig<string[]>);
    return whole;
  };
}

/** With CSV quoting, which doubles a quotation mark inside a cell. */
export const splitQuoted: Splitter = quotedSplitter('"');

/** With a backslash before it, as R's `write.table` has it. */
export const splitEscaped: Splitter = quotedSplitter("\\");
