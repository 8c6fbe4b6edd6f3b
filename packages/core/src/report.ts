import { z } from "zod";
import { problemSchema } from "./problem";

export const scoresSchema = z.record(z.string(), z.record(z.string(), z.number()));

const classScoresSchema = z.object({
  label: z.string(),
  precision: z.number(),
  recall: z.number(),
  f1: z.number(),
  gold: z.number().int(),
  predicted: z.number().int(),
});

const subtaskDetailsSchema = z.object({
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
  /** By subtask. These give away gold labels, so they are left out where the gold is hidden. */
  details: z.record(z.string(), subtaskDetailsSchema).optional(),
});

export type Scores = z.infer<typeof scoresSchema>;
export type ClassScores = z.infer<typeof classScoresSchema>;
export type SubtaskDetails = z.infer<typeof subtaskDetailsSchema>;
export type Report = z.infer<typeof reportSchema>;
