import type { Subtask } from "./task";

/** One text to classify, as released to teams. */
export interface Item {
  /** Types only: keeps labelled items out of places that must not see labels. */
  labels?: never;
  id: string;
  text: string;
  /**
   * What is known about the item, as text. Claim tasks have `claim`. Conversation tasks have `thread` (the source
   * post's id) and `parent` (absent on a source post). Any field can be a group, a slice or a resampling unit.
   */
  fields: Record<string, string>;
}

/** A test set's public part is scored while a competition runs, and its private part decides the final ranks. */
export const PARTS = ["public", "private"] as const;

export type Part = (typeof PARTS)[number];

export interface LabelledItem extends Omit<Item, "labels"> {
  /** By subtask. A released item with no gold for a subtask is not scored in it. */
  labels: Partial<Record<string, string>>;
  /** As secret as the labels, so never one of the `fields`. Absent where the split has no parts. */
  part?: Part;
  /** The id in the organiser's own table, where another was released. It is secret too: ids often follow labels. */
  sourceId?: string;
}

/** Whether teams are asked to label this item in this subtask. */
export function isAskedIn(subtask: Subtask, item: Item | LabelledItem): boolean {
  return subtask.unit === "item" || item.fields.thread === item.id;
}

export function withoutLabels({ id, text, fields }: LabelledItem): Item {
  return { id, text, fields };
}

export function isLabelled({ labels }: LabelledItem): boolean {
  return Object.values(labels).some((label) => label !== undefined);
}
