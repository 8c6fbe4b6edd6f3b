import * as z from "zod";
import { metricSchema } from "./metrics/definition";

/** Slugs become file names, addresses and keys of plain objects, all of which already have a `constructor`. */
export const slug = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "use up to 64 lower-case letters, digits, - and _")
  .refine((name) => name !== "constructor", "this name is reserved");

export const subtaskSchema = z.strictObject({
  id: slug,
  title: z.string(),
  description: z.string().default(""),
  labels: z.array(z.string().min(1)).min(2),
  /** Other spellings of a label, such as `NEITHER: NONE`, or the numbers that the task publishes for them. */
  aliases: z.record(z.string(), z.string()).default({}),
  /** `thread`: only a thread's source post is labelled, under the thread's id. */
  unit: z.enum(["item", "thread"]).default("item"),
  /** The subtask's key in an `answer.json`. */
  answerKey: z.string().optional(),
  /** Predictions need a confidence; one below the threshold counts as the `abstain` label. */
  confidence: z.strictObject({ threshold: z.number(), abstain: z.string() }).optional(),
  /** The item field that `perGroup` metrics average over. */
  groupBy: z.string().optional(),
  /** The first one ranks the board. */
  metrics: z.array(metricSchema).min(1),
});

const predictionFormatSchema = z.discriminatedUnion("kind", [
  /** `byPosition`: a file with no ids is accepted too, and read in the order of the released items. */
  z.strictObject({ kind: z.literal("table"), byPosition: z.boolean().optional() }),
  z.strictObject({ kind: z.literal("answer-json") }),
  /** One file for each value of an item field, one label a line, matched by position. */
  z.strictObject({ kind: z.literal("lines"), fileBy: z.string() }),
]);

/** What scoring and the site need to know of a task. Where its data comes from is the tasks package's business. */
export const taskSchema = z.strictObject({
  id: slug,
  title: z.string(),
  summary: z.string(),
  /** Markdown. */
  description: z.string().default(""),
  /** A model-written, model-labelled stand-in that needs no network. */
  sample: z.boolean().default(false),
  credit: z.strictObject({ citation: z.string(), url: z.url().optional(), licence: z.string() }).optional(),
  splits: z.array(slug).min(1),
  /** The splits that are released without their labels. See `hiddenSplitsOf`. */
  hiddenSplits: z.array(slug).optional(),
  predictionFormat: predictionFormatSchema,
  /** Items that share a `cluster` field are resampled together; `within` names a field to stratify by. */
  resampling: z.strictObject({ cluster: z.string().optional(), within: z.string().optional() }).default({}),
  /** Item fields that error analysis breaks scores down by. */
  slices: z.array(z.string()).default([]),
  subtasks: z.array(subtaskSchema).min(1),
});

export type Subtask = z.infer<typeof subtaskSchema>;
export type Task = z.infer<typeof taskSchema>;

export function matchesByPosition({ predictionFormat }: Task): boolean {
  return predictionFormat.kind === "table" && predictionFormat.byPosition === true;
}

/** Unless the task says otherwise, only train and dev show their labels, so a split of any other name is safe. */
export function hiddenSplitsOf({ splits, hiddenSplits }: Task): string[] {
  return hiddenSplits ?? splits.filter((split) => split !== "train" && split !== "dev");
}
