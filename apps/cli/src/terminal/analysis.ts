import type {
  HardItems,
  JudgedItem,
  Overlap,
  Reliability,
  Slicing,
  SubtaskAnalysis,
} from "@stancebench/core/analysis/models";
import type { LabelledItem } from "@stancebench/core/item";
import { formatInterval } from "@stancebench/core/statistics/wording";
import type { Subtask } from "@stancebench/core/task";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import colours from "picocolors";
import { excerpt, itemDescriber } from "./excerpt";
import { printable } from "./print";
import { formatTable } from "./table";

function section(heading: string, lines: readonly string[]): string {
  return [colours.bold(printable(heading)), ...lines].join("\n");
}

function describeSlicing({ id, metrics }: Subtask, { field, slices, omitted }: Slicing): string {
  const metric = metrics[0]!.id;
  const rows = slices.map(({ value, items, scores, intervals }) => {
    const interval = intervals[metric];
    return [value, formatCount(items), formatScore(scores[metric]!), interval ? formatInterval(interval) : "–"];
  });
  const table = formatTable([`${id} by ${field}`, "items", metric, "95% interval"], rows);
  return omitted > 0 ? `${table}\nand ${counted(omitted, "smaller slice")}` : table;
}

function describeReliability({ id }: Subtask, { bins, calibrationError }: Reliability): string {
  const rows = bins.map(({ from, to, items, confidence, accuracy }) => [
    `${from.toFixed(1)} to ${to.toFixed(1)}`,
    formatCount(items),
    ...[confidence, accuracy].map(formatScore),
  ]);
  const table = formatTable([`${id} by confidence`, "items", "mean confidence", "share right"], rows);
  return `${table}\nCalibration error: ${formatScore(calibrationError)}`;
}

export function describeAnalysis(subtask: Subtask, { slicings, reliability }: SubtaskAnalysis): string[] {
  const tables = slicings.map((slicing) => describeSlicing(subtask, slicing));
  if (reliability) tables.push(describeReliability(subtask, reliability));
  return tables.length > 0 ? tables : [`${subtask.id} has no slices and no confidences to analyse.`];
}

export function describeCell(
  cell: { gold: string; predicted: string },
  found: readonly JudgedItem[],
  items: readonly LabelledItem[],
): string {
  const describe = itemDescriber(items);
  return section(
    `Gold ${cell.gold}, predicted ${cell.predicted}: ${counted(found.length, "item")}`,
    found.map(({ id, confidence }) =>
      describe(id, confidence === undefined ? "" : `confidence ${confidence.toFixed(2)}`),
    ),
  );
}

export function describeOverlap({ items, repeated, conflicting, examples }: Overlap): string {
  return section(
    `Also in training: ${formatCount(repeated)} of ${counted(items, "item")}, ${formatCount(conflicting)} with another label there`,
    examples.map(({ id, trainId, text, conflicting }) => {
      const facts = `${id}  as ${trainId} in training${conflicting ? ", with another label" : ""}`;
      return `  ${printable(facts)}\n      ${excerpt(text)}`;
    }),
  );
}

export function describeHardItems(subtask: string, hard: HardItems, items: readonly LabelledItem[]): string {
  if (hard.systems < 2)
    return `${subtask}: finding hard items takes two or more different systems that vary their answers.`;
  const describe = itemDescriber(items);
  return section(
    `${subtask}: nearly all of ${counted(hard.systems, "system")} get ${counted(hard.total, "item")} wrong`,
    hard.items.map(({ id, gold, instead, votes }) =>
      describe(id, `gold ${gold}; ${votes} of ${hard.systems} chose ${instead}`),
    ),
  );
}
