import type { Disagreements } from "@stancebench/core/analysis/models";
import type { LabelledItem } from "@stancebench/core/item";
import { comparedRows } from "@stancebench/core/statistics/compared-rows";
import type { Comparison } from "@stancebench/core/statistics/models";
import type { Task } from "@stancebench/core/task";
import { counted, formatCount } from "@stancebench/core/wording";
import { comparisonTable } from "@stancebench/reports/tables/comparison";
import type { Table } from "@stancebench/reports/tables/table";
import colours from "picocolors";
import { itemDescriber } from "./excerpt";
import { printable } from "./print";
import { formatTable } from "./table";

/** `more` goes between the table and its small print. */
export function describeTable(
  { caption, columns, rows, notes, signature }: Table,
  more: readonly string[] = [],
): string {
  const cells = rows.map((row) => row.map(({ text, aside }) => (aside ? `${text} ${aside}` : text)));
  return [
    printable(caption),
    formatTable(
      columns.map((column) => column.title),
      cells,
    ),
    notes.map(printable).join("\n"),
    ...more,
    colours.dim(printable(signature)),
  ].join("\n\n");
}

export function describeDisagreements(
  { systems, pairs }: Comparison,
  listed: Record<string, Disagreements>,
  items: readonly LabelledItem[],
): string[] {
  const describe = itemDescriber(items);
  return Object.entries(listed).flatMap(([subtask, sides]) =>
    (["a", "b"] as const).map((side, position) => {
      const total = pairs[0]!.onlyRight[subtask]![side];
      const heading = `${subtask}: only ${systems[position]!.name} is right on ${counted(total, "item")}`;
      const lines = sides[side].map(({ id, gold, a, b }) =>
        describe(id, `gold ${gold}; the other says ${side === "a" ? b : a}`),
      );
      if (lines.length > 0 && lines.length < total)
        lines.push(colours.dim(`  and ${formatCount(total - lines.length)} more (--items all)`));
      return [colours.bold(printable(heading)), ...lines].join("\n");
    }),
  );
}

/** With more than two files, only the differences that pass the corrected test are put into words. */
export function describeComparison(task: Task, comparison: Comparison, examples: readonly string[]): string {
  const rows = comparedRows(task, comparison);
  const worded = rows.filter(({ result }) => result.better || comparison.systems.length === 2);
  const sentences = worded.map(({ subtask, result }) => printable(`${subtask.id}: ${result.conclusion}`));
  if (worded.length < rows.length)
    sentences.push(`Every ${worded.length > 0 ? "other " : ""}difference could be chance.`);
  return describeTable(comparisonTable(task, comparison), [sentences.join("\n"), ...examples]);
}
