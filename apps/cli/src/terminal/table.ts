import colours from "picocolors";
import { printable } from "./print";

const NUMERIC = /^([-+−[]?\d|[–-]?$)/;

/** Aligned columns under a bold header. A column of numbers aligns to the right. */
export function formatTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [header, ...rows].map((row) => header.map((_, column) => printable(row[column] ?? "")));
  const columns = header.map((_, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, line[column]!.length), 0),
    numeric: column > 0 && lines.slice(1).every((line) => NUMERIC.test(line[column]!)),
  }));
  const [head, ...body] = lines.map((line) =>
    columns
      .map(({ width, numeric }, column) => (numeric ? line[column]!.padStart(width) : line[column]!.padEnd(width)))
      .join("  ")
      .trimEnd(),
  );
  return [colours.bold(head), ...body].join("\n");
}
