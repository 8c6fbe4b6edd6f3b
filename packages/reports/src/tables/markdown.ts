import { oneLine } from "../plain-text";
import type { Cell, Table } from "./table";

/** Also stops what GitHub adds to Markdown: maths, mentions, emoji codes and bare links. */
function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|~&$@#!]|:(?! )|(?<=www)\./gi, "\\$&");
}

function cellText({ text, bold, aside }: Cell): string {
  return `${bold ? `**${escaped(text)}**` : escaped(text)}${aside ? ` ${aside}` : ""}`;
}

export function writeMarkdown({ caption, columns, rows, notes, boldNote, signature }: Table): string {
  const lines = [
    columns.map((column) => escaped(column.title)),
    columns.map((column) => (column.numeric ? "---:" : "---")),
    ...rows.map((row) => row.map(cellText)),
  ];
  return [
    `**${escaped(caption)}**`,
    lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    escaped([...notes, boldNote].join(" ")),
    `Signature: \`${oneLine(signature).replaceAll("`", "'")}\`\n`,
  ].join("\n\n");
}
