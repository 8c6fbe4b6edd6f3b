import { Failure, UsageError } from "@stancebench/core/errors";
import { buildGold, type Gold } from "@stancebench/core/gold";
import { isLabelled } from "@stancebench/core/item";
import { cachePath, checkSplit, digestOf, type LoadOptions, readCached } from "./cache";
import { listTasks } from "./catalogue";
import type { TaskDefinition } from "./definition";

/** Goes up whenever the same items would give another `Gold`. */
const GOLD_FORMAT = 1;

async function goldFromItems(task: TaskDefinition, split: string, options: LoadOptions): Promise<Gold> {
  const { loadItems } = await import("./items");
  const items = await loadItems(task, split, options);
  if (!items.some(isLabelled)) {
    throw new UsageError(
      `This copy of ${task.id} has no gold for ${split}, so only its organiser can score that split.`,
    );
  }
  return buildGold(task, split, items);
}

/** With a warm cache this reads one small file, and loads no code for tables, archives or downloads. */
export async function loadGold(task: TaskDefinition, split: string, options: LoadOptions = {}): Promise<Gold> {
  checkSplit(task, split);
  const { data, subtasks, resampling, slices, predictionFormat } = task;
  if (data.loader === "table") return goldFromItems(task, split, options);
  const digest = digestOf([GOLD_FORMAT, data.expected[split], subtasks, resampling, slices, predictionFormat]);
  const path = cachePath(task, `${split}-gold`, digest, options);
  const cached = readCached<Gold>(path);
  if (cached) return cached;
  const gold = await goldFromItems(task, split, options);
  const { writeAtomically } = await import("./atomic-write");
  await writeAtomically(path, JSON.stringify(gold));
  return gold;
}

/** The gold of every split that loads with no network, in `current` and the built-in tasks. */
export async function goldsAtHand(
  current?: TaskDefinition,
  options: LoadOptions = {},
): Promise<{ task: TaskDefinition; gold: Gold }[]> {
  const { isAtHand } = await import("./items");
  const others = listTasks().filter((task) => task.id !== current?.id);
  const found = [];
  for (const task of current ? [current, ...others] : others) {
    if (!(await isAtHand(task, options))) continue;
    for (const split of task.splits) {
      try {
        found.push({ task, gold: await loadGold(task, split, options) });
      } catch (error) {
        // A split that cannot be scored, such as one whose ids repeat, is no candidate.
        if (!(error instanceof Failure)) throw error;
      }
    }
  }
  return found;
}
