import { Failure } from "@stancebench/core/errors";
import { buildGold } from "@stancebench/core/gold";
import type { LabelledItem } from "@stancebench/core/item";
import { countItems, sumCounts } from "@stancebench/core/metrics/counts";
import { compileMetric } from "@stancebench/core/metrics/engine";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask, Task } from "@stancebench/core/task";
import type { SystemInput } from "../harness/system";
import type { DevScores } from "./stage";

/** For a system that chooses its weights on dev. Call it before any training. */
export function requireDevLabels({ task, subtasks, dev }: SystemInput<unknown>): void {
  const bare = subtasks.find(({ id }) => dev.every(({ labels }) => labels[id] === undefined));
  if (bare) throw new Failure(`No dev item of ${task.id} has a ${bare.id} label. Choose another --subtask.`);
}

/** Scores answers for these items with the subtask's own metrics, the ranking one first. */
export function devScorer(
  task: Task,
  subtask: Subtask,
  items: readonly LabelledItem[],
): (answers: readonly Answer[]) => DevScores {
  const gold = buildGold(task, "dev", items).subtasks[subtask.id]!;
  return (answers) => {
    const byId = new Map(answers.map((answer) => [answer.id, answer]));
    const ordered = gold.ids.map((id) => byId.get(id)!);
    const labels = ordered.map(({ label }) => subtask.labels.indexOf(label));
    const confidences = ordered.map(({ confidence }) => confidence ?? 1);
    const totals = sumCounts(countItems(subtask, gold, { labels, confidences }));
    return Object.fromEntries(
      subtask.metrics.map((metric) => [metric.id, compileMetric(metric, subtask.labels)(totals)]),
    );
  };
}
