import { isLabelled } from "@stancebench/core/item";
import type { TaskData } from "@stancebench/tasks/authoring/task-data";
import type { hostTask } from "../hosting/create";

type NewPhase = Parameters<typeof hostTask>[1]["phases"][number];

const DAY_MS = 86_400_000;
const DAYS_TO_TEST = 28;
const DAYS_OF_TEST = 7;

/** A day starts Anywhere on Earth at noon UTC. */
function startOfDayAoE(daysFromNow: number): Date {
  return new Date((Math.floor(Date.now() / DAY_MS) + daysFromNow + 0.5) * DAY_MS);
}

/** A phase for each split that can be scored. Test lies ahead, so that opening the task does not release its texts. */
export function firstPhases({ task, splits }: TaskData): NewPhase[] {
  const scored = task.splits.filter((split) => split !== "train" && splits[split]!.some(isLabelled));
  return scored.map((split) => {
    const phase = { slug: split, splitName: split };
    if (split === "dev") return { ...phase, title: "Development", board: "live" };
    return {
      ...phase,
      title: split[0]!.toUpperCase() + split.slice(1),
      board: "blind",
      opensAt: startOfDayAoE(DAYS_TO_TEST),
      closesAt: new Date(startOfDayAoE(DAYS_TO_TEST + DAYS_OF_TEST).getTime() - 1),
    };
  });
}
