import { listed } from "@stancebench/core/wording";
import { decodeText, isGarbled, type NamedBytes, startsWith } from "../bytes";
import { fileName, Refused } from "../refused";
import { type Unpacked, unpack } from "../unpack";
import { readDelimited } from "./delimited";
import { rowCount, type Table, type TableOptions } from "./table";

const OTHER_FORMATS: [signature: string, offset: number, what: string][] = [
  ["\xd0\xcf\x11\xe0", 0, "an old or password-protected Excel file"],
  ["PAR1", 0, "a Parquet file"],
  ["ARROW1", 0, "a Feather file"],
  ["X\n\0\0\0", 0, "an R data file"],
  ["RDX3\nX", 0, "an R data file"],
  ["\x28\xb5\x2f\xfd", 0, "a Zstandard archive"],
  ["\x93NUMPY", 0, "a NumPy array"],
  ["\x80", 0, "a Python pickle"],
  ["%PDF", 0, "a PDF"],
  ["{\\rtf", 0, "rich text"],
  ["Rar!", 0, "a RAR archive"],
  ["7z\xbc\xaf", 0, "a 7-Zip archive"],
  ["BZh", 0, "a bzip2 archive"],
  ["\xfd7zXZ", 0, "an xz archive"],
  ["ustar", 257, "a tar archive"],
];

/** Text that was copied from a chat or a notebook. The line numbers stay as they are. */
function withoutFence(text: string): string {
  const end = text.trimEnd().length - "```".length;
  return /^```\w*\n/.test(text) && text.startsWith("```", end) ? text.slice(text.indexOf("\n"), end) : text;
}

function textOf({ name, bytes }: NamedBytes): string {
  const other = OTHER_FORMATS.find(([signature, offset]) => startsWith(bytes, signature, offset))?.[2];
  const text = other ? "" : decodeText(bytes);
  const what =
    other ?? (text.slice(0, 16).includes("\0") ? "not text, or is UTF-16 with no byte-order mark" : undefined);
  // Windows' `copy a+b` ends its file with Ctrl-Z.
  if (!what) return withoutFence(text.endsWith("\x1a") ? text.slice(0, -1) : text);
  const fix = "Save it as CSV, TSV, JSON or xlsx, bare or in a zip.";
  throw new Refused("unreadable", `${fileName(name)} is ${what}. ${fix}`, { file: name });
}

/** A file's tables. Its content decides how it is read, whatever its name. */
export async function tablesIn(file: Unpacked, options: TableOptions): Promise<Table[]> {
  if (file.workbookParts) return (await import("./workbook")).readSheets(file.name, file.workbookParts, options);
  const text = textOf(file);
  const isJson = /^\s*(\/\/.*\n\s*)?(\{|\[\s*[[{"\]])/.test(text);
  const read = isJson ? (await import("./json")).readJson : readDelimited;
  const table = read(file.name, text, options);
  return [isGarbled(file.bytes) ? { ...table, garbled: true } : table];
}

/** The one table in a file: CSV, TSV, xlsx, JSON or JSON Lines, bare, zipped or gzipped. */
export async function readTable(file: NamedBytes, options: TableOptions): Promise<Table> {
  const filled: Table[] = [];
  for (const inner of await unpack([file], options.limits)) {
    filled.push(...(await tablesIn(inner, options)).filter((table) => rowCount(table) > 0));
  }
  const expected = filled.filter(({ columns }) => columns.some(({ name }) => options.isKnownColumn(name)));
  const tables = expected.length > 0 ? expected : filled;
  if (tables.length === 0) throw new Refused("empty", `${fileName(file.name)} has no rows.`, { file: file.name });
  if (tables.length === 1) return tables[0]!;
  const names = listed(tables.slice(0, 5).map((table) => fileName(table.file)));
  throw new Refused("ambiguous-file", `${fileName(file.name)} holds several tables: ${names}. Keep just one.`, {
    file: file.name,
  });
}
