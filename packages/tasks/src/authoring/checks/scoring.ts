import { buildGold } from "@stancebench/core/gold";
import { isAskedIn, isLabelled, type LabelledItem, PARTS } from "@stancebench/core/item";
import type { Subtask, Task } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { readPredictions } from "@stancebench/formats/predictions/read";
import { exampleSubmission } from "../../export/example";
import type { Finding } from "../findings";
import { groupedBy, type TaskData } from "../task-data";

/** Groups times labels squared: every resample of every upload sums this many counts. */
const MOST_COUNTS = 200_000;
const TRIAL_ITEMS = 50;

function cannotBeScored(message: string): Finding {
  return { severity: "error", code: "cannot-be-scored", message };
}

function subtaskFindings(subtask: Subtask, split: string, items: readonly LabelledItem[]): Finding[] {
  const { id, labels, groupBy } = subtask;
  const scored = items.filter((item) => isAskedIn(subtask, item) && item.labels[id] !== undefined);
  if (scored.length === 0)
    return [cannotBeScored(`No row of ${split} has a ${id} label. Label some, or leave the subtask out.`)];
  const groups = groupBy ? new Set(scored.map(({ fields }) => fields[groupBy])).size : 1;
  if (groups * labels.length ** 2 > MOST_COUNTS) {
    return [
      cannotBeScored(
        `${split} has ${counted(groups, "group")} for the ${labels.length} labels of ${id}, which is too many to average over. Choose a coarser group.`,
      ),
    ];
  }
  const empty = items.some(({ part }) => part)
    ? PARTS.filter((part) => !scored.some((item) => item.part === part))
    : [];
  return empty.map((part) => cannotBeScored(`The ${part} part of ${split} has no row with a ${id} label.`));
}

/** Odd names or labels could make a task whose own example file is refused. */
async function trialFindings(task: Task, split: string, items: readonly LabelledItem[]): Promise<Finding[]> {
  if (task.predictionFormat.kind === "lines") return [];
  const trial = [...groupedBy(items.slice(0, TRIAL_ITEMS), ({ id }) => id).values()].map(([first]) => first!);
  const gold = buildGold(task, split, trial);
  const read = await readPredictions({ task, gold, files: [exampleSubmission(task, trial)], hidden: true });
  return "problems" in read
    ? [cannotBeScored(`The task's own example file for ${split} would be refused. ${read.problems[0]!.message}`)]
    : [];
}

/** Whether every split but train can be scored. One with no labels at all is a copy without its gold. */
export async function scoringFindings({ task, splits }: TaskData): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const split of task.splits.filter((name) => name !== "train")) {
    const items = splits[split]!;
    if (!items.some(isLabelled))
      findings.push({
        severity: "warning",
        code: "no-gold",
        message: `${split} has no labels, so it cannot be scored here.`,
      });
    else
      findings.push(
        ...task.subtasks.flatMap((subtask) => subtaskFindings(subtask, split, items)),
        ...(await trialFindings(task, split, items)),
      );
  }
  return findings;
}
