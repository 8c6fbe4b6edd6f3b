import { createHash } from "node:crypto";
import { Failure } from "./errors";
import { isAskedIn, type LabelledItem, type Part } from "./item";
import { matchesByPosition, type Subtask, type Task } from "./task";

/** One subtask's scored items, as parallel columns. */
export interface SubtaskGold {
  ids: string[];
  /** Positions in the subtask's `labels`. */
  labels: number[];
  /** The item fields that grouping, resampling, slices and the prediction format use. */
  fields: Record<string, string[]>;
  /** Released to teams but not scored. */
  unscoredIds: string[];
  /** Each scored item's part, where the split has parts. */
  parts?: Part[];
  /** Every released id in the order of release, where predictions may be matched by position. */
  releasedIds?: string[];
}

/** All that scoring needs of a split. It holds no text and is plain JSON, so it caches and stores as it is. */
export interface Gold {
  split: string;
  /** Changes with any scored id, label, group or part. */
  digest: string;
  /** Set where this is one part of the split. */
  part?: Part;
  subtasks: Record<string, SubtaskGold>;
}

export function fieldsInUse(task: Task, subtask: Subtask): string[] {
  const fileBy = task.predictionFormat.kind === "lines" ? task.predictionFormat.fileBy : undefined;
  const names = [subtask.groupBy, task.resampling.cluster, task.resampling.within, fileBy, ...task.slices];
  return [...new Set(names.filter((name) => name !== undefined))];
}

function subtaskGold(task: Task, subtask: Subtask, items: readonly LabelledItem[]): SubtaskGold {
  const asked = items.filter((item) => isAskedIn(subtask, item));
  const scored = asked.filter((item) => item.labels[subtask.id] !== undefined);
  const ids = scored.map((item) => item.id);
  const scoredIds = new Set(ids);
  if (scoredIds.size < ids.length) throw new Failure(`Ids repeat in these ${task.id} items, so they cannot be scored.`);
  const labels = scored.map((item) => {
    const position = subtask.labels.indexOf(item.labels[subtask.id]!);
    if (position < 0) throw new Failure(`Item ${item.id} of ${task.id} has a gold ${subtask.id} that is not a label.`);
    return position;
  });
  const column = (name: string): string[] => scored.map((item) => item.fields[name] ?? "");
  return {
    ids,
    labels,
    fields: Object.fromEntries(fieldsInUse(task, subtask).map((name) => [name, column(name)])),
    unscoredIds: [...new Set(asked.map((item) => item.id))].filter((id) => !scoredIds.has(id)),
    ...(items.some((item) => item.part) && { parts: scored.map((item) => item.part ?? "private") }),
    ...(matchesByPosition(task) && { releasedIds: asked.map((item) => item.id) }),
  };
}

/** Seals the subtasks' columns with their digest. */
export function sealGold(task: Task, split: string, subtasks: Record<string, SubtaskGold>): Gold {
  const hash = createHash("sha256");
  for (const { id, labels, groupBy } of task.subtasks) {
    const gold = subtasks[id]!;
    hash.update(JSON.stringify([id, labels, gold.ids, gold.labels, groupBy ? gold.fields[groupBy] : null]));
    if (gold.parts) hash.update(JSON.stringify(gold.parts));
  }
  return { split, digest: hash.digest("hex"), subtasks };
}

/** `items` is every released item of the split, scored or not. */
export function buildGold(task: Task, split: string, items: readonly LabelledItem[]): Gold {
  const subtasks = task.subtasks.map((subtask) => [subtask.id, subtaskGold(task, subtask, items)]);
  return sealGold(task, split, Object.fromEntries(subtasks));
}
