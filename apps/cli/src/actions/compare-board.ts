import { UsageError } from "@stancebench/core/errors";
import type { Problem } from "@stancebench/core/problem";
import type { RankRanges } from "@stancebench/core/statistics/models";
import { rankRanges } from "@stancebench/core/statistics/ranks";
import { TIE } from "@stancebench/core/statistics/settings";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { intervalPlot } from "@stancebench/reports/plots/intervals";
import { type Board, boardTable } from "@stancebench/reports/tables/board";
import { renderTable } from "@stancebench/reports/tables/render";
import { describeTable } from "../terminal/comparison";
import { print, printJson } from "../terminal/print";
import type { CompareOptions } from "./compare";
import type { NamedFile } from "./score-files";

function boardOf(subtask: Subtask, files: readonly NamedFile[]): Board & Pick<RankRanges, "groups"> {
  const { id, metrics } = subtask;
  const { task, gold, report } = files[0]!;
  const entered = files.flatMap(({ name, predictions }) =>
    predictions[id] ? [{ id: name, predictions: predictions[id] }] : [],
  );
  const { entries, groups } = rankRanges(task, subtask, gold.subtasks[id]!, entered);
  const rows = entries.map(({ id: name, score, range }) => {
    const { scores, intervals } = files.find((file) => file.name === name)!.report;
    const rank = entries.findIndex((entry) => Math.abs(entry.score - score) < TIE) + 1;
    return { name, rank, rankRange: range, scores: scores[id]!, intervals: intervals?.[id] };
  });
  return {
    title: `${task.title}, ${gold.split}: ${subtask.title}`,
    signature: report.signature,
    metrics,
    rows,
    groups,
  };
}

/** A leaderboard of local files for each subtask that they enter. */
export function printBoards(files: readonly NamedFile[], warnings: Problem[], { format, json }: CompareOptions): void {
  const { task, report } = files[0]!;
  const subtasks = task.subtasks.filter(({ id }) => files.some((file) => file.predictions[id]));
  const ids = subtasks.map(({ id }) => id);
  if (ids.length > 1 && (format === "svg" || format === "csv")) {
    throw new UsageError(`One ${format.toUpperCase()} file holds one board. Add --subtask ${listed(ids, "or")}.`);
  }
  const boards = subtasks.map((subtask) => boardOf(subtask, files));
  if (json) {
    const bySubtask = Object.fromEntries(boards.map(({ rows, groups }, at) => [ids[at], { entries: rows, groups }]));
    printJson({ task: report.task, split: report.split, signature: report.signature, warnings, boards: bySubtask });
  } else if (format === "svg") {
    const { title, metrics, rows, groups } = boards[0]!;
    const metric = metrics[0]!;
    const points = rows.map((row) => ({ ...row, score: row.scores[metric.id]!, interval: row.intervals?.[metric.id] }));
    print(intervalPlot({ title, metric, rows: points, groups }));
  } else {
    const tables = boards.map(boardTable);
    print(tables.map((table) => (format ? renderTable(table, format).trimEnd() : describeTable(table))).join("\n\n"));
  }
}
