import { counted } from "@stancebench/core/wording";
import { type Limits, MAX_COLUMNS } from "../limits";
import { tooLarge } from "../refused";

export interface Column {
  name: string;
  /** Text as written. Undefined where a JSON record lacks the key. */
  values: (string | undefined)[];
  /** The line, or the sheet's row, of each value. */
  lines: number[];
}

/** What every kind of file is read into. All columns have the same length. */
export interface Table {
  file: string;
  columns: Column[];
  /** Set where some bytes were not UTF-8. Elsewhere a replacement character was written on purpose, as in many tweets. */
  garbled?: boolean;
}

export interface TableOptions {
  limits: Limits;
  /** Whether the caller expects a column of this name. It tells the header from a title above it. */
  isKnownColumn(name: string): boolean;
}

/** The keys of a JSON object. They are the ids unless a column names others, as with pandas' index. */
export const KEY_COLUMN = "(JSON key)";

export function rowCount({ columns }: Table): number {
  return columns[0]?.values.length ?? 0;
}

export function checkSize(file: string, rows: number, columns: number, limits: Limits): void {
  if (rows > limits.rows) throw tooLarge(file, counted(limits.rows, "row"));
  if (columns > MAX_COLUMNS) throw tooLarge(file, counted(MAX_COLUMNS, "column"));
  if (rows * columns > limits.cells) throw tooLarge(file, counted(limits.cells, "cell"));
}

/** Drops the padding and quotes that writers leave on a name, an id or a label, and Excel's `="…"` and `'…`. */
export function bare(cell: string): string {
  const trimmed = cell.trim();
  const first = trimmed[0];
  if (first !== '"' && first !== "'" && first !== "=") return trimmed;
  return trimmed.replace(/^(?:=?"(.*)"|'(.*?)'?)$/s, "$1$2").trim();
}

export function isBlankRow(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}

const SHARED_SPELLINGS = 32;

/** A column of labels keeps one string for each, not one for each row, which spares the garbage collector. */
function shared(cell: string, spellings: string[]): string {
  if (spellings.length >= SHARED_SPELLINGS) return cell;
  for (const spelling of spellings) if (spelling === cell) return spelling;
  spellings.push(cell);
  return cell;
}

/** Collects rows into columns, within the limits. */
export class TableBuilder {
  readonly table: Table;
  private readonly lines: number[] = [];
  private readonly spellings: string[][];
  private readonly header: string[];

  constructor(
    file: string,
    header: readonly string[],
    private readonly limits: Limits,
  ) {
    checkSize(file, 0, header.length, limits);
    this.header = header.map(bare);
    const seen = new Map<string, number>();
    // A repeated name is numbered, so that a column can always be chosen by name.
    const columns = this.header.map((name) => {
      const earlier = seen.get(name) ?? 0;
      seen.set(name, earlier + 1);
      return { name: earlier && name ? `${name}.${earlier}` : name, values: [], lines: this.lines };
    });
    this.table = { file, columns };
    this.spellings = columns.map(() => []);
  }

  /** Files that were joined end to end keep their headers. In a lone column, the first line may be a label. */
  private isHeader(cells: readonly string[]): boolean {
    const { header } = this;
    for (let at = 0; at < header.length; at++) if (bare(cells[at] ?? "") !== header[at]) return false;
    return header.length > 1;
  }

  add(cells: readonly string[], line: number): void {
    if (this.isHeader(cells)) return;
    const { file, columns } = this.table;
    checkSize(file, this.lines.push(line), columns.length, this.limits);
    for (let at = 0; at < columns.length; at++) columns[at]!.values.push(shared(cells[at] ?? "", this.spellings[at]!));
  }
}
