import { existsSync } from "node:fs";
import type { LabelledItem } from "@stancebench/core/item";
import { silentProgress } from "@stancebench/core/progress";
import { readSettings } from "@stancebench/settings/settings";
import { writeAtomically } from "./atomic-write";
import { cachePath, checkSplit, type LoadOptions, readCached } from "./cache";
import type { PublishedData, TaskDefinition } from "./definition";
import { isInFolderMirror } from "./fetching/mirror";
import type { Splits } from "./loaders/loader";

/** By cache entry, so that splits asked for at once share one download. */
const filling = new Map<string, Promise<Splits>>();

function itemsPath(task: TaskDefinition, data: PublishedData, split: string, options: LoadOptions): string {
  return cachePath(task, `${split}-items`, data.expected[split]!.digest, options);
}

async function fillCache(task: TaskDefinition, data: PublishedData, options: LoadOptions): Promise<Splits> {
  const { fetchSplits } = await import("./fetching/fetch-splits");
  const { mirror } = options.settings ?? readSettings();
  const splits = await fetchSplits(task, data, mirror, options.progress ?? silentProgress);
  for (const split of task.splits) {
    await writeAtomically(itemsPath(task, data, split, options), JSON.stringify(splits[split]));
  }
  return splits;
}

/** Every released item of a split, scored or not. The first use of a real task fetches and verifies all its splits. */
export async function loadItems(
  task: TaskDefinition,
  split: string,
  options: LoadOptions = {},
): Promise<LabelledItem[]> {
  checkSplit(task, split);
  const { data } = task;
  if (data.loader === "table") return (await import("./loaders/table-folder")).loadFolderTable(task, data, split);
  const cached = readCached<LabelledItem[]>(itemsPath(task, data, split, options));
  if (cached) return cached;
  const key = itemsPath(task, data, task.splits[0]!, options);
  const splits = filling.get(key) ?? fillCache(task, data, options).finally(() => filling.delete(key));
  filling.set(key, splits);
  return (await splits)[split]!;
}

/** Whether the task loads with no network: it has its own tables, is cached, or lies in a folder mirror. */
export async function isAtHand(task: TaskDefinition, options: LoadOptions = {}): Promise<boolean> {
  const { data } = task;
  if (data.loader === "table") return true;
  if (task.splits.every((split) => existsSync(itemsPath(task, data, split, options)))) return true;
  const { mirror } = options.settings ?? readSettings();
  return mirror !== undefined && data.sources.every((source) => isInFolderMirror(mirror, task.id, source));
}
