import { disagreements } from "@stancebench/core/analysis/items";
import type { Disagreements } from "@stancebench/core/analysis/models";
import { UsageError } from "@stancebench/core/errors";
import type { Problem } from "@stancebench/core/problem";
import { compareSystems, requireComparable } from "@stancebench/core/statistics/compare";
import { differencePlot } from "@stancebench/reports/plots/differences";
import { comparisonTable } from "@stancebench/reports/tables/comparison";
import { renderTable, type TableFormat } from "@stancebench/reports/tables/render";
import { describeComparison, describeDisagreements } from "../terminal/comparison";
import { print, printJson } from "../terminal/print";
import { describeWarnings } from "../terminal/problems";
import { printBoards } from "./compare-board";
import type { ScoringOptions } from "./score-file";
import { inFile, loadTexts, type NamedFile, scoreFiles } from "./score-files";

export interface CompareOptions extends ScoringOptions {
  name?: string[];
  items?: number;
  board?: boolean;
  format?: TableFormat | "svg";
  json?: boolean;
}

const LISTED_BY_DEFAULT = 3;

/** By subtask, the first items that only one of two files gets right. */
function onlyRight([a, b]: readonly NamedFile[], limit: number): Record<string, Disagreements> {
  const shared = a!.task.subtasks.filter(({ id }) => a!.predictions[id] && b!.predictions[id]);
  return Object.fromEntries(
    shared.map((subtask) => {
      const { id } = subtask;
      const all = disagreements(subtask, a!.gold.subtasks[id]!, a!.predictions[id]!, b!.predictions[id]!);
      return [id, { a: all.a.slice(0, limit), b: all.b.slice(0, limit) }];
    }),
  );
}

async function printPairs(files: readonly NamedFile[], warnings: Problem[], options: CompareOptions): Promise<void> {
  const { task, gold } = files[0]!;
  const { format, json, items = json ? Number.POSITIVE_INFINITY : LISTED_BY_DEFAULT } = options;
  const comparison = compareSystems(task, gold, files);
  if (format === "svg") return print(differencePlot(task, comparison));
  if (format) return print(renderTable(comparisonTable(task, comparison), format).trimEnd());
  const listed = files.length === 2 ? onlyRight(files, items) : undefined;
  if (json) return printJson({ ...comparison, warnings, onlyRight: listed });
  const examples = listed ? describeDisagreements(comparison, listed, items > 0 ? await loadTexts(options) : []) : [];
  print(describeComparison(task, comparison, examples));
}

export async function compare(paths: string[], options: CompareOptions): Promise<void> {
  if (!options.board) requireComparable(paths.length);
  if (options.items !== undefined && paths.length > 2) throw new UsageError("--items takes exactly two files.");
  const files = await scoreFiles(paths, options);
  if (!files) return;
  const warnings = files.flatMap(({ report }, at) => inFile(paths[at]!, report.warnings));
  if (!options.json) for (const warning of describeWarnings(warnings)) console.error(`${warning}\n`);
  if (options.board) printBoards(files, warnings, options);
  else await printPairs(files, warnings, options);
}
