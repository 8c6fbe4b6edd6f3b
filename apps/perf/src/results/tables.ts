import { compareSystems } from "@stancebench/core/statistics/compare";
import { formatDifference, formatInterval, formatP } from "@stancebench/core/statistics/wording";
import { formatDuration, formatScore } from "@stancebench/core/wording";
import { meanAndSpread } from "@stancebench/systems/harness/summary";
import type { TaskDefinition } from "@stancebench/tasks/definition";
import { loadGold } from "@stancebench/tasks/gold";
import { publishedResults } from "@stancebench/tasks/published";
import { markdownTable } from "../markdown";
import { bySeeds, type KeptRun } from "./kept-runs";

export interface Place {
  split: string;
  subtask: string;
  metric: string;
}

/** Two kept runs that differ in one thing. */
export interface Step extends Place {
  question: string;
  before: string;
  after: string;
}

const ABSENT = "–";

function ourCell(seeds: readonly KeptRun[], { split, subtask, metric }: Place): string {
  const reports = seeds.flatMap(({ scored }) => (scored[split]?.report.scores[subtask] ? [scored[split].report] : []));
  if (reports.length === 0) return ABSENT;
  const { mean, spread } = meanAndSpread(reports.map(({ scores }) => scores[subtask]![metric]!));
  const interval = reports[0]!.intervals![subtask]![metric]!;
  return `${formatScore(mean)} ${spread === undefined ? formatInterval(interval, (end) => end.toFixed(2)) : `± ${formatScore(spread)}`}`;
}

/** A published figure stands in a column only if it was measured on the same items. `name` may go on with the system. */
function publishedCell(task: TaskDefinition, name: string, { split, subtask, metric }: Place): string {
  const ranking = task.subtasks.find(({ id }) => id === subtask)!.metrics[0]!.id;
  const result = publishedResults(task).find(
    (each) =>
      [each.name, each.system].filter(Boolean).join(", ").startsWith(name) &&
      each.split === split &&
      each.subtask === subtask &&
      metric in each.scores &&
      !(each.incomparable && metric === ranking),
  );
  // Papers print three or four decimals, and YAML drops their last zeros.
  return result ? String(result.scores[metric]).padEnd(5, "0") : ABSENT;
}

export function scoresTable(
  task: TaskDefinition,
  runs: readonly KeptRun[],
  places: readonly Place[],
  published: readonly string[],
): string {
  const ours = [...bySeeds(runs)].map(([name, seeds]) => [
    `\`${name}\``,
    String(seeds.length),
    ...places.map((place) => ourCell(seeds, place)),
  ]);
  const theirs = published.map((name) => [
    `${name} (reported)`,
    "",
    ...places.map((place) => publishedCell(task, name, place)),
  ]);
  const titles = places.map(({ split, subtask, metric }) => `${subtask}, ${split} \`${metric}\``);
  return markdownTable(["run", "seeds", ...titles], [...ours, ...theirs]);
}

export async function stepRow(task: TaskDefinition, runs: readonly KeptRun[], step: Step): Promise<string[]> {
  const { question, before, after, split, subtask, metric } = step;
  const systems = [after, before].map((name) => {
    const { predictions } = runs.find((run) => run.name === name)!.scored[split]!;
    return { name, predictions: { [subtask]: predictions[subtask]! } };
  });
  const { comparisons } = compareSystems(task, await loadGold(task, split), systems);
  const { difference, interval, p } = comparisons![subtask]![metric]!;
  return [
    question,
    `\`${after}\` − \`${before}\``,
    `${subtask}, ${split} \`${metric}\``,
    `${formatDifference(difference)} ${formatInterval(interval, formatDifference)}`,
    formatP(p),
  ];
}

export function costRows(runs: readonly KeptRun[]): string[][] {
  return [...bySeeds(runs)].map(([name, seeds]) => {
    const { command, cpuSeconds, peakMemoryMiB, hardware } = seeds[0]!.record;
    return [
      `\`${name}\``,
      `\`${command.replace("stancebench", "pnpm")}${seeds.length > 1 ? ` --seeds ${seeds.length}` : ""}\``,
      formatDuration(cpuSeconds),
      `${(peakMemoryMiB / 1024).toFixed(1)} GiB`,
      `${hardware.processor}, ${hardware.cores} cores`,
    ];
  });
}
