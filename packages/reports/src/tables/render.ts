import { writeCsv } from "./csv";
import { writeLatex } from "./latex";
import { writeMarkdown } from "./markdown";
import type { Table } from "./table";

export const TABLE_FORMATS = {
  csv: { extension: "csv", mediaType: "text/csv; charset=utf-8", write: writeCsv },
  markdown: { extension: "md", mediaType: "text/markdown; charset=utf-8", write: writeMarkdown },
  latex: { extension: "tex", mediaType: "application/x-tex; charset=utf-8", write: writeLatex },
} as const;

export type TableFormat = keyof typeof TABLE_FORMATS;

export function renderTable(table: Table, format: TableFormat): string {
  return TABLE_FORMATS[format].write(table);
}
