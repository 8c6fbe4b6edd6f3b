import { basename } from "node:path";
import { analyseSubtask } from "@stancebench/core/analysis/analyse";
import { itemsInCell } from "@stancebench/core/analysis/items";
import { UsageError } from "@stancebench/core/errors";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { htmlReport } from "@stancebench/reports/html/report";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { describeAnalysis, describeCell } from "../terminal/analysis";
import { printResult } from "../terminal/print";
import { terminalProgress } from "../terminal/progress";
import { describeReport } from "../terminal/report";
import type { ScoredFile, ScoringOptions } from "./score-file";
import { loadTexts } from "./score-files";

export interface AnalysisOptions extends ScoringOptions {
  analyse?: boolean;
  cell?: string;
  html?: string | true;
  json?: boolean;
}

/** Labels may hold colons themselves, so the text is matched against every cell and never split. */
function findCell(subtasks: readonly Subtask[], typed: string): { subtask: Subtask; gold: string; predicted: string } {
  const cells = subtasks.flatMap((subtask) =>
    subtask.labels.flatMap((gold) =>
      subtask.labels
        .filter((predicted) => `${gold}:${predicted}`.toLowerCase() === typed.toLowerCase())
        .map((predicted) => ({ subtask, gold, predicted })),
    ),
  );
  if (cells.length === 1) return cells[0]!;
  if (cells.length > 1) throw new UsageError(`Several subtasks have the cell ${typed}. Choose one with --subtask.`);
  const choices = subtasks.map(({ id, labels }) => `${id} has ${listed(labels.slice(0, 20))}`);
  throw new UsageError(`--cell takes GOLD:PREDICTED, two labels of one subtask: ${choices.join("; ")}.`);
}

function htmlPath(name: string, html: string | true): string {
  if (html === true) return `${name}.html`;
  // A slip such as `--html a.tsv b.tsv` must not overwrite predictions.
  if (!/\.html?$/i.test(html))
    throw new UsageError(`--html takes the name of the report to write, ending in .html, not ${html}.`);
  return html;
}

/** The report, with whatever error analysis was asked for. */
export async function printAnalysed(path: string, scored: ScoredFile, options: AnalysisOptions): Promise<void> {
  const { task, gold, predictions, report } = scored;
  const name = path === "-" ? "predictions" : basename(path);
  const entered = task.subtasks.filter(({ id }) => predictions[id]);
  const cell = options.cell ? findCell(entered, options.cell) : undefined;
  const html = options.html && htmlPath(name, options.html);
  const items = html || (cell && !options.json) ? await loadTexts(options) : [];
  if (html) {
    await writeAtomically(html, htmlReport({ ...scored, name, items }));
    terminalProgress.note(`Wrote ${html}. It holds gold labels, so share it only where they are public.`);
  }

  const analyses = (options.analyse ? entered : []).map(
    (subtask) =>
      [subtask, analyseSubtask(task, subtask, gold.subtasks[subtask.id]!, predictions[subtask.id]!)] as const,
  );
  const inCell =
    cell && itemsInCell(cell.subtask, gold.subtasks[cell.subtask.id]!, predictions[cell.subtask.id]!, cell);
  const analysis = options.analyse && Object.fromEntries(analyses.map(([{ id }, found]) => [id, found]));
  printResult({ ...report, analysis, items: inCell, html }, options.json, () =>
    describeReport(report, [
      ...analyses.flatMap(([subtask, found]) => describeAnalysis(subtask, found)),
      ...(cell && inCell ? [describeCell(cell, inCell, items)] : []),
    ]),
  );
}
