import * as z from "zod";
import { intervalSchema, intervalsSchema, scoresSchema } from "../report";

const count = z.number().int();

const metricComparisonSchema = z.object({
  /** A minus B. */
  difference: z.number(),
  /** The paired 95% interval of the difference, not corrected for other pairs. */
  interval: intervalSchema,
  p: z.number(),
  /** Holm's correction over all pairs of files, within this metric. With two files it equals `p`. */
  adjustedP: z.number(),
  /** Null unless `adjustedP` is at most 0.05. */
  better: z.enum(["a", "b"]).nullable(),
  conclusion: z.string(),
});

/** By subtask, then metric. */
const comparisonsSchema = z.record(z.string(), z.record(z.string(), metricComparisonSchema));

const pairSchema = z.object({
  /** Positions in `systems`. */
  a: count,
  b: count,
  comparisons: comparisonsSchema,
  /** By subtask, how many items each side alone gets right. */
  onlyRight: z.record(z.string(), z.object({ a: count, b: count })),
});

export const comparisonSchema = z.object({
  task: z.string(),
  split: z.string(),
  signature: z.string(),
  systems: z.array(z.object({ name: z.string(), scores: scoresSchema, intervals: intervalsSchema })),
  /** Every pair that shares a subtask. */
  pairs: z.array(pairSchema),
  /** With exactly two systems, the one pair's comparisons. */
  comparisons: comparisonsSchema.optional(),
});

export const rankRangesSchema = z.object({
  metric: z.string(),
  /** Best score first. With 95% confidence, every entry's true rank lies in its range at once. */
  entries: z.array(z.object({ id: z.string(), score: z.number(), range: z.tuple([count, count]) })),
  /** The longest runs of `entries`, as first and last position, in which no two can be told apart. They may overlap. */
  groups: z.array(z.tuple([count, count])),
});

export type MetricComparison = z.infer<typeof metricComparisonSchema>;
export type ComparedPair = z.infer<typeof pairSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
export type RankRanges = z.infer<typeof rankRangesSchema>;
