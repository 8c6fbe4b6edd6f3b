import { type ComparedRow, comparedRows } from "@stancebench/core/statistics/compared-rows";
import type { Comparison } from "@stancebench/core/statistics/models";
import { PAIRED_RESAMPLES } from "@stancebench/core/statistics/settings";
import { unitName } from "@stancebench/core/statistics/units";
import { formatDifference, formatP } from "@stancebench/core/statistics/wording";
import type { Task } from "@stancebench/core/task";
import { formatCount, formatScore } from "@stancebench/core/wording";
import { type Cell, estimateCell, estimateColumn, type Table } from "./table";

/** Narrow enough for a page: systems get letters, which a note explains. CSV has their names and both p-values. */
export function comparisonTable(task: Task, comparison: Comparison): Table {
  const { systems, split, signature } = comparison;
  const several = systems.length > 2;
  const letter = (position: number): string => String.fromCharCode(65 + position);

  const cellsOf = ({ subtask, metric, a, b, result, ahead }: ComparedRow): Cell[] => [
    { text: `${subtask.title} ${metric.title}`, data: [subtask.id, metric.id] },
    ...Object.entries({ a, b }).map(([side, { position, name, score, interval }]) => ({
      text: several ? `${letter(position)} ${formatScore(score)}` : formatScore(score),
      bold: ahead === side,
      data: [name, score, interval?.[0], interval?.[1]],
    })),
    estimateCell(result.difference, result.interval, formatDifference),
    { text: formatP(result.adjustedP), bold: result.better !== null, data: [result.p, result.adjustedP] },
  ];
  const sides = ["a", "b"].map((side, at) => ({
    title: several ? ["First", "Second"][at]! : letter(at),
    numeric: true,
    fields: [side, `${side}_score`, `${side}_low`, `${side}_high`],
  }));
  const unit = unitName(task.resampling);
  const correction = several ? ", with Holm's correction for the pairs within each metric" : "";
  return {
    caption: `${task.title}, ${split}`,
    columns: [
      { title: "Metric", fields: ["subtask", "metric"] },
      ...sides,
      estimateColumn(several ? "First − second" : "A − B", "difference"),
      { title: several ? "Holm p" : "p", numeric: true, fields: ["p", "p_holm"] },
    ],
    rows: comparedRows(task, comparison).map(cellsOf),
    notes: [
      `${systems.map(({ name }, position) => `${letter(position)}: ${name}`).join("; ")}.`,
      `Brackets hold paired 95% bootstrap intervals, resampled by ${unit}.`,
      `p is from ${formatCount(PAIRED_RESAMPLES)} paired randomisations${correction}.`,
    ],
    boldNote: "Bold marks the better score, and a p of at most 0.05.",
    signature,
  };
}
