import * as z from "zod";
import { problemSchema } from "./problem";

export const scoresSchema = z.record(z.string(), z.record(z.string(), z.number()));

export const intervalSchema = z.tuple([z.number(), z.number()]);

export const intervalsSchema = z.record(z.string(), z.record(z.string(), intervalSchema));

const classScoresSchema = z.object({
  label: z.string(),
  precision: z.number(),
  recall: z.number(),
  f1: z.number(),
  gold: z.number().int(),
  predicted: z.number().int(),
});

export const subtaskDetailsSchema = z.object({
  items: z.number().int(),
  classes: z.array(classScoresSchema),
  /** Rows are gold labels and columns are predictions, both in the order of `classes`. */
  confusion: z.array(z.array(z.number().int())),
});

export const reportSchema = z.object({
  task: z.string(),
  split: z.string(),
  signature: z.string(),
  warnings: z.array(problemSchema),
  /** By subtask, then metric. */
  scores: scoresSchema,
  /** 95% bootstrap intervals, keyed like `scores`. Left out where the gold is hidden. */
  intervals: intervalsSchema.optional(),
  /** By subtask. These give away gold labels, so they are left out where the gold is hidden. */
  details: z.record(z.string(), subtaskDetailsSchema).optional(),
});

export type Scores = z.infer<typeof scoresSchema>;
export type Interval = z.infer<typeof intervalSchema>;
export type Intervals = z.infer<typeof intervalsSchema>;
export type ClassScores = z.infer<typeof classScoresSchema>;
export type SubtaskDetails = z.infer<typeof subtaskDetailsSchema>;
export type Report = z.infer<typeof reportSchema>;
