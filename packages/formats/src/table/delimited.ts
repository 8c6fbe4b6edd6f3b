import { counted } from "@stancebench/core/wording";
import { MAX_COLUMNS, MAX_ROW_CHARACTERS } from "../limits";
import { fileName, Refused, tooLarge } from "../refused";
import { bestHeader, HEADER_SEARCH_ROWS } from "./header";
import { type Splitter, splitEscaped, splitPlainly, splitQuoted } from "./splitting";
import { checkSize, isBlankRow, type Table, TableBuilder, type TableOptions } from "./table";

const SEPARATORS = ["\t", ",", ";", "|"];
const EXAMPLES = 3;

interface Layout {
  separator: string;
  /** Where the header starts in the text, and on which line. */
  offset: number;
  line: number;
  /** The header, split with no regard to quotes. */
  cells: string[];
}

interface Attempt {
  table: Table;
  /** Whether a quoted cell ran over several lines. */
  multiline: boolean;
  /** The line on which the quoting broke down, or a row outgrew the limit. */
  brokenAt?: number;
  uneven: { count: number; examples: { line: number; value: string }[] };
}

/** R quotes every name, and then every text. */
function quotesAll({ cells }: Layout): boolean {
  return cells.length > 1 && cells.every((cell) => /^"[^",;\t]+"$/.test(cell));
}

/** Spaces also separate the words of a title or of one name, so only a first line that names the ids will do. */
function isSpacedHeader({ cells }: Layout, { isKnownColumn }: TableOptions): boolean {
  return (
    cells.every((cell) => /^\w+$/.test(cell)) &&
    cells.some((cell) => /(^|_)id$/i.test(cell)) &&
    cells.filter(isKnownColumn).length > 1
  );
}

function findLayout(text: string, options: TableOptions): Layout {
  let offset = 0;
  const lines = text
    .slice(0, MAX_ROW_CHARACTERS)
    .split("\n", HEADER_SEARCH_ROWS)
    .map((content, at) => {
      offset += content.length + 1;
      return { content, line: at + 1, offset: offset - content.length - 1 };
    });
  const splitBy = (separators: string[]): Layout[] =>
    lines.flatMap(({ content, ...place }) =>
      separators.map((separator) => ({ ...place, separator, cells: content.split(separator, MAX_COLUMNS) })),
    );
  const usual = splitBy(SEPARATORS).filter(({ cells }) => !isBlankRow(cells));
  const several = usual.filter(({ cells }) => cells.length > 1);
  // R separates by spaces unless told otherwise.
  const spaced = splitBy([" "]);
  const isFirst = ({ line }: Layout): boolean => line === usual[0]?.line;
  return (
    bestHeader([...several, ...spaced.filter(quotesAll)], options) ??
    spaced.find((layout) => isFirst(layout) && isSpacedHeader(layout, options)) ??
    usual.filter(isFirst).sort((a, b) => b.cells.length - a.cells.length)[0] ?? {
      separator: "\t",
      offset: 0,
      line: 1,
      cells: [],
    }
  );
}

function countLineBreaks(cells: readonly string[]): number {
  let breaks = 0;
  for (const cell of cells) for (let at = cell.indexOf("\n"); at >= 0; at = cell.indexOf("\n", at + 1)) breaks++;
  return breaks;
}

/** R writes row names with no header cell above them. They count from 1 unless the rows were picked or sorted. */
function hasUnnamedRowNames(layout: Layout, header: readonly string[], firstRow: readonly string[]): boolean {
  const isRowName = /^"?1"?$/.test(firstRow[0]!) || (quotesAll(layout) && /^"?\d{1,7}"?$/.test(firstRow[0]!));
  return firstRow.length === header.length + 1 && isRowName && firstRow.at(-1) !== "";
}

function attempt(file: string, text: string, layout: Layout, split: Splitter, { limits }: TableOptions): Attempt {
  const result: Attempt = { table: { file, columns: [] }, multiline: false, uneven: { count: 0, examples: [] } };
  let header: string[] | undefined;
  let builder: TableBuilder | undefined;
  let nextLine = layout.line;

  function take(cells: string[]): void {
    const line = nextLine;
    const breaks = split === splitPlainly ? 0 : countLineBreaks(cells);
    nextLine += 1 + breaks;
    result.multiline ||= breaks > 0;
    if (isBlankRow(cells)) {
      // Empty lines are common (Python leaves one after each row on Windows), but not without end.
      checkSize(file, Math.floor((line - layout.line) / 4), 1, limits);
      return;
    }
    if (!header) {
      header = cells;
      return;
    }
    builder ??= new TableBuilder(file, hasUnnamedRowNames(layout, header, cells) ? ["", ...header] : header, limits);
    const { columns } = builder.table;
    const even =
      cells.length === columns.length ||
      (cells.length > columns.length
        ? isBlankRow(cells.slice(columns.length))
        : cells.length > columns.findLastIndex(({ name }) => name));
    if (even) builder.add(cells, line);
    else if (!cells[0]!.startsWith("# ")) {
      checkSize(file, ++result.uneven.count, 1, limits);
      if (result.uneven.count <= EXAMPLES) result.uneven.examples.push({ line, value: counted(cells.length, "cell") });
    }
  }

  if (!split(text.slice(layout.offset), layout.separator, take)) result.brokenAt = nextLine;
  result.table = (builder ?? new TableBuilder(file, header ?? [], limits)).table;
  return result;
}

function isSound({ brokenAt, uneven }: Attempt): boolean {
  return brokenAt === undefined && uneven.count === 0;
}

/** A table whose rows cannot be told apart. It keeps its header, which says whether it was meant as input at all. */
export class UnevenTable extends Refused {
  constructor(
    readonly table: Table,
    { count, examples }: Attempt["uneven"],
    openQuoteAt?: number,
  ) {
    const { file, columns } = table;
    const first = examples[0]!;
    const quote = openQuoteAt ? ` A quotation mark on line ${openQuoteAt} is not closed properly.` : "";
    super(
      "uneven-rows",
      `The header of ${fileName(file)} has ${counted(columns.length, "column")}, but line ${first.line} has ${first.value}` +
        ` (${counted(count, "such row")}).${quote} A text probably holds a separator or a line break, or the file was cut` +
        " short. Save it with CSV quoting, or leave the text column out.",
      { file, line: first.line, count, examples },
    );
  }
}

/** Reads with CSV quoting, else by plain splitting, and accepts only even rows. */
export function readDelimited(file: string, text: string, options: TableOptions): Table {
  const layout = findLayout(text, options);
  const strict = text.includes('"') ? attempt(file, text, layout, splitQuoted, options) : undefined;
  // In a TSV two stray quotes can swallow the rows between them and still be valid, so even lines win over such cells.
  const mayLackQuoting = layout.separator === "\t" && !quotesAll(layout);
  if (strict && isSound(strict) && !(strict.multiline && mayLackQuoting)) return strict.table;
  if (!mayLackQuoting && text.includes('\\"')) {
    const escaped = attempt(file, text, layout, splitEscaped, options);
    if (isSound(escaped)) return escaped.table;
  }
  const plain = attempt(file, text, layout, splitPlainly, options);
  if (isSound(plain)) return plain.table;
  if (strict && isSound(strict)) return strict.table;
  if (plain.brokenAt !== undefined) throw tooLarge(file, `${counted(MAX_ROW_CHARACTERS, "character")} in a row`);
  const nearer = strict && strict.brokenAt === undefined && strict.uneven.count < plain.uneven.count ? strict : plain;
  throw new UnevenTable(nearer.table, nearer.uneven, layout.separator === "\t" ? undefined : strict?.brokenAt);
}
