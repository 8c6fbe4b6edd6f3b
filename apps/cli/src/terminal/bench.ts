import { relative } from "node:path";
import type { ClassScores } from "@stancebench/core/report";
import { formatInterval } from "@stancebench/core/statistics/wording";
import { formatCount, formatDuration, formatScore } from "@stancebench/core/wording";
import { flattened, formatValue } from "@stancebench/systems/harness/config";
import type { FinishedRun } from "@stancebench/systems/harness/run";
import type { SummaryLine } from "@stancebench/systems/harness/summary";
import { PRESETS, type SystemEntry } from "@stancebench/systems/harness/system";
import { formatTable } from "./table";

/** Leaves out the columns that are empty in every row. */
function filledTable(header: string[], rows: string[][]): string {
  const isFilled = (_: string, column: number): boolean => rows.some((row) => row[column]);
  return formatTable(
    header.filter(isFilled),
    rows.map((row) => row.filter(isFilled)),
  );
}

function classCounts(runs: FinishedRun[]): string[] {
  const severalSeeds = new Set(runs.map(({ plan }) => plan.seed)).size > 1;
  const subtasks = new Set(runs.flatMap(({ plan }) => plan.subtasks));
  return [...subtasks].map(({ id, labels }) => {
    const cell = ({ predicted, gold }: ClassScores): string => `${formatCount(predicted)} (${formatCount(gold)})`;
    const rows = runs.flatMap(({ plan, record }) =>
      record.reports.flatMap(({ split, details }) => {
        const classes = details?.[id]?.classes;
        return classes ? [[plan.row ?? "", severalSeeds ? String(plan.seed) : "", split, ...classes.map(cell)]] : [];
      }),
    );
    return `Predicted (gold) counts in ${id}\n${filledTable(["row", "seed", "split", ...labels], rows)}`;
  });
}

function scoreTable(summary: SummaryLine[]): string {
  const seeds = summary[0]?.seeds ?? 1;
  const rows = summary.map(({ row = "", split, subtask, metric, mean, spread, interval, paper }) => [
    row,
    split,
    subtask,
    metric,
    formatScore(mean),
    interval ? formatInterval(interval) : "",
    spread === undefined ? "" : formatScore(spread),
    paper.map(({ value, note }) => (note ? `${value} (${note})` : value)).join("; "),
  ]);
  return filledTable(
    ["row", "split", "subtask", "metric", seeds > 1 ? `mean of ${seeds}` : "score", "95% interval", "sd", "paper"],
    rows,
  );
}

export function describeRuns(runs: FinishedRun[], summary: SummaryLine[]): string {
  const remarks = [
    ...runs.flatMap(({ record }) => record.notes),
    ...summary.flatMap(({ split, subtask, incomparable }) =>
      incomparable ? [`${subtask} on ${split} cannot be set beside published figures. ${incomparable}`] : [],
    ),
    ...(runs[0]!.plan.preset === "smoke" ? ["The smoke preset is a trial of the set-up, not a result."] : []),
  ];
  const shown = (path: string): string => (relative(".", path).startsWith("..") ? path : relative(".", path) || ".");
  const folders = runs.map(({ folder, record }) => `Saved in ${shown(folder)} (${formatDuration(record.seconds)})`);
  const once = (lines: string[]): string => [...new Set(lines)].join("\n");
  return [...classCounts(runs), scoreTable(summary), once(remarks), once(folders)].filter(Boolean).join("\n\n");
}

export function describeSystems(systems: SystemEntry[]): string {
  const rows = systems.map(({ name, defaultTask, summary }) => [name, defaultTask, summary]);
  return formatTable(["system", "default task", "what it is"], rows);
}

export function describeSettings({ name, summary, presets, variants = {}, ablation = [] }: SystemEntry): string {
  const columns = PRESETS.map((preset) => flattened(presets[preset]));
  const keys = new Set(columns.flatMap((values) => [...values.keys()]));
  const rows = [...keys].map((key) => [key, ...columns.map((values) => formatValue(values.get(key) ?? null))]);
  const changes = (changed: unknown): string =>
    [...flattened(changed)].map(([key, value]) => `${key}=${formatValue(value)}`).join(" ");
  const parts = [
    `${name}: ${summary}`,
    rows.length > 0 && formatTable(["setting", ...PRESETS], rows),
    Object.entries(variants)
      .map(([variant, changed]) => `--variant ${variant}: ${changes(changed)}`)
      .join("\n"),
    ablation.length > 0 &&
      formatTable(
        ["ablation row", "changes"],
        ablation.map((row) => [row.name, changes(row.changes)]),
      ),
  ];
  return parts.filter(Boolean).join("\n\n");
}
