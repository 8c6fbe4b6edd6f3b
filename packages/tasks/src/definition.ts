import { type Task, taskSchema } from "@stancebench/core/task";
import * as z from "zod";

const sourceSchema = z.strictObject({
  /** The address that `files` are relative to, or the archive's own. It is pinned to a commit or a version. */
  url: z.url(),
  /** The name of the .tar.bz2 at `url` that holds the files. */
  archive: z.string().optional(),
  /** Paths as a mirror holds them. `{a,b}` stands for each of its choices. */
  files: z.array(z.string()).min(1),
});

const publishedDataSchema = z.strictObject({
  loader: z.enum(["rumoureval", "smm4h", "tweeteval"]),
  sources: z.array(sourceSchema).min(1),
  /** By split. Mirrors repack archives, so it is the loaded items that are verified, not the files. */
  expected: z.record(z.string(), z.strictObject({ items: z.number().int(), digest: z.string().length(64) })),
});

const tableDataSchema = z.strictObject({
  loader: z.literal("table"),
  /** By split, a table in the task's folder. */
  files: z.record(z.string(), z.string()),
  /** The column for `id`, `text`, a subtask or a field, where it has another name. */
  columns: z.record(z.string(), z.string()).default({}),
  /** Columns that are released with each item, beyond those that the task groups, resamples or slices by. */
  fields: z.array(z.string()).default([]),
  /** Says `public` or `private` on each labelled row of a split that has parts. It is never released. */
  partColumn: z.string().optional(),
  /** The organiser's own id for an item that is released under another. It is never released. */
  sourceIdColumn: z.string().optional(),
});

export const taskFileSchema = taskSchema.extend({
  formatVersion: z.literal(1, "this release reads formatVersion: 1"),
  data: z.discriminatedUnion("loader", [publishedDataSchema, tableDataSchema]),
});

export type Source = z.infer<typeof sourceSchema>;
export type PublishedData = z.infer<typeof publishedDataSchema>;
export type TableData = z.infer<typeof tableDataSchema>;

/** A task, with the folder of its task.yaml and where its data comes from. */
export interface TaskDefinition extends Task {
  folder: string;
  data: PublishedData | TableData;
}

/** The task as it is stored or shown: with no path or address. */
export function plainTask({ folder, data, ...task }: TaskDefinition): Task {
  return task;
}
