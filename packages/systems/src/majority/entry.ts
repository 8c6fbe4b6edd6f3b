import { type Item, isAskedIn, type LabelledItem } from "@stancebench/core/item";
import type { Answers } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import * as z from "zod";
import type { SystemEntry, SystemInput, SystemOutput } from "../harness/system";

/** A tie goes to the label that the task lists first. */
function commonestLabel(subtask: Subtask, train: LabelledItem[]): string {
  const counts = subtask.labels.map((label) => train.filter((item) => item.labels[subtask.id] === label).length);
  return subtask.labels[counts.indexOf(Math.max(...counts))]!;
}

export async function runMajority({
  subtasks,
  train,
  dev,
  test,
}: Pick<SystemInput<object>, "subtasks" | "train" | "dev" | "test">): Promise<SystemOutput> {
  function answer(items: (Item | LabelledItem)[]): Answers {
    const bySubtask = subtasks.map((subtask) => {
      const label = commonestLabel(subtask, train);
      const confidence = label === subtask.confidence?.abstain ? 0 : 1;
      return [
        subtask.id,
        items.filter((item) => isAskedIn(subtask, item)).map(({ id }) => ({ id, label, confidence })),
      ];
    });
    return Object.fromEntries(bySubtask);
  }
  return { dev: answer(dev), test: answer(test) };
}

export const majority: SystemEntry<object> = {
  name: "majority",
  summary: "Always answers the commonest training label.",
  defaultTask: "rumoureval2019",
  subtasksOf: (task) => task.subtasks,
  configSchema: z.strictObject({}),
  presets: { smoke: {}, cpu: {}, paper: {} },
  load: async () => runMajority,
};
