import type { Gold, SubtaskGold } from "@stancebench/core/gold";
import type { Subtask, Task } from "@stancebench/core/task";
import { IdPositions } from "./id-positions";

export interface TaskSplit {
  task: Task;
  gold: Gold;
}

/** What a file must hold to enter one subtask. */
export interface Expectation {
  subtask: Subtask;
  /** Each needs one valid label. */
  ids: readonly string[];
  positions: IdPositions;
  /** Released, but free to be absent, repeated or damaged. */
  ignoredIds: ReadonlySet<string>;
  /** How messages refer to `ids`. */
  noun: "scored id" | "released id";
  /** Absent where the gold is hidden, so that nothing in a reply can depend on it. */
  gold?: SubtaskGold;
}

type IdIndex = Pick<Expectation, "ids" | "positions" | "ignoredIds">;

// A site keeps each gold in memory, so it is indexed once and not for every upload.
const publicIndexes = new WeakMap<SubtaskGold, IdIndex>();
const hiddenIndexes = new WeakMap<SubtaskGold, IdIndex>();

function buildIndex(ids: readonly string[], ignoredIds: readonly string[]): IdIndex {
  return { ids, positions: new IdPositions(ids), ignoredIds: new Set(ignoredIds) };
}

export function indexIds(gold: SubtaskGold, hidden = false): IdIndex {
  const indexes = hidden ? hiddenIndexes : publicIndexes;
  // Where the gold is hidden every released id is required, in an order that does not tell the scored ones apart.
  const index =
    indexes.get(gold) ??
    (hidden ? buildIndex([...gold.ids, ...gold.unscoredIds].sort(), []) : buildIndex(gold.ids, gold.unscoredIds));
  indexes.set(gold, index);
  return index;
}

export function expectationsOf({ task, gold }: TaskSplit, hidden: boolean): Expectation[] {
  return task.subtasks.map((subtask) => {
    const own = gold.subtasks[subtask.id]!;
    return {
      subtask,
      ...indexIds(own, hidden),
      noun: hidden ? "released id" : "scored id",
      gold: hidden ? undefined : own,
    };
  });
}
