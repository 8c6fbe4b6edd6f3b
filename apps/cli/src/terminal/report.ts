import { classNotices } from "@stancebench/core/analysis/notices";
import type { Report, SubtaskDetails } from "@stancebench/core/report";
import { formatInterval } from "@stancebench/core/statistics/wording";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import colours from "picocolors";
import { printable } from "./print";
import { describeWarnings } from "./problems";
import { formatTable } from "./table";

/** A wider confusion matrix fits no terminal; `--json` always has it. */
const WIDEST_CONFUSION = 12;

function describeDetails(subtask: string, { items, classes, confusion }: SubtaskDetails): string[] {
  const perClass = formatTable(
    [`${subtask} (${counted(items, "item")})`, "precision", "recall", "F1", "gold", "predicted"],
    classes.map(({ label, precision, recall, f1, gold, predicted }) => [
      label,
      ...[precision, recall, f1].map(formatScore),
      ...[gold, predicted].map(formatCount),
    ]),
  );
  if (classes.length > WIDEST_CONFUSION) return [perClass];
  const labels = classes.map(({ label }) => label);
  return [
    perClass,
    formatTable(
      ["gold \\ predicted", ...labels],
      confusion.map((row, at) => [labels[at]!, ...row.map(formatCount)]),
    ),
  ];
}

/** `more` goes after the tables of classes. */
export function describeReport(
  { scores, intervals, details = {}, warnings, signature }: Report,
  more: readonly string[] = [],
): string {
  const rows = Object.entries(scores).flatMap(([subtask, metrics]) =>
    Object.entries(metrics).map(([metric, score]) => {
      const interval = intervals?.[subtask]?.[metric];
      return [subtask, metric, formatScore(score), interval ? formatInterval(interval) : ""];
    }),
  );
  return [
    formatTable(["subtask", "metric", "score", ...(intervals ? ["95% interval"] : [])], rows),
    ...Object.entries(details).flatMap(([subtask, own]) => describeDetails(subtask, own)),
    ...more,
    ...Object.entries(details).flatMap(([subtask, own]) =>
      classNotices(own).map((notice) => `${colours.yellow("note:")} In ${subtask}, ${printable(notice)}`),
    ),
    ...describeWarnings(warnings),
    colours.dim(printable(signature)),
  ].join("\n\n");
}
