import { progressPointSchema as pointSchema } from "@stancebench/core/analysis/models";
import { PARTS, type Part } from "@stancebench/core/item";
import { rankRangesSchema } from "@stancebench/core/statistics/models";
import * as z from "zod";
import { pagedSchema, pageQuerySchema } from "./paging";
import { boardStateSchema } from "./task";

export const metricValuesSchema = z.record(z.string(), z.number());
/** By metric, the 95% interval. */
export const intervalsSchema = z.record(z.string(), z.tuple([z.number(), z.number()]));

export const partSchema = z.enum(PARTS);
export const partQuerySchema = partSchema
  .optional()
  .describe("Where the split has parts: `private` by default once the phase is published, and `public` until then.");

const sourceSchema = z.object({ title: z.string(), url: z.string() });

export const entrySchema = z.object({
  /** By the subtask's first metric, whatever the sort. Ties share it. */
  rank: z.number().int(),
  team: z.string(),
  /** `reference`: a system scored here from its predictions. `reported`: a figure from a paper. */
  kind: z.enum(["team", "reference", "reported"]),
  /** A reported row may lack any metric but the first. */
  scores: metricValuesSchema,
  teamId: z.string().optional(),
  submissionId: z.string().optional(),
  submittedAt: z.iso.datetime().optional(),
  /** What a reference or reported row is. */
  note: z.string().optional(),
  source: sourceSchema.optional(),
  intervals: intervalsSchema.optional(),
  /** Best and worst plausible rank among the entries that have predictions, so not counting reported rows. */
  rankRange: z.tuple([z.number().int(), z.number().int()]).optional(),
});

const setApartSchema = entrySchema.pick({ team: true, scores: true, note: true, source: true }).extend({
  reason: z.string(),
});

export const boardQuerySchema = pageQuerySchema.extend({
  subtask: z.string().optional().describe("The task's first by default."),
  part: partQuerySchema,
  sort: z.string().default("rank").describe("`rank`, `team`, `submittedAt` or a metric's id."),
  order: z.enum(["asc", "desc"]).optional().describe("By default best first, A to Z, or newest first."),
  q: z.string().max(200).optional().describe("Keeps the teams whose name holds this text."),
});

export const boardSchema = pagedSchema.extend({
  task: z.string(),
  phase: z.string(),
  subtask: z.string(),
  part: partSchema.optional(),
  /** Those that this viewer may ask for. */
  parts: z.array(partSchema),
  /** Which of a team's submissions stands here: its best, or its final one. */
  counts: z.enum(["best", "final"]),
  published: z.boolean(),
  frozenAt: z.iso.datetime().optional(),
  signature: z.string(),
  goldPublic: z.boolean(),
  /** `blind`: there are no entries to see until the organiser publishes them. */
  state: boardStateSchema,
  metrics: z.array(z.object({ id: z.string(), title: z.string(), lowerIsBetter: z.boolean() })),
  sort: z.string(),
  order: z.enum(["asc", "desc"]),
  entries: z.array(entrySchema),
  /** Published results that cannot be ranked with the entries. */
  nonComparable: z.array(setApartSchema),
  /** `pending`: the board has changed, and the runner has yet to work its rank ranges out again. */
  ranges: z.enum(["ready", "pending", "hidden"]),
  /** Runs that cannot be told apart, as first and last position among the entries that have predictions. */
  groups: rankRangesSchema.shape.groups.optional(),
  /** How many entries have predictions: rank ranges run from 1 to this. */
  scoredEntries: z.number().int(),
});

/** `name` is the team's. */
export const progressPointSchema = pointSchema.extend({ submissionId: z.string() });

export type Entry = z.infer<typeof entrySchema>;
export type Intervals = z.infer<typeof intervalsSchema>;
export type BoardQuery = Partial<z.infer<typeof boardQuerySchema>>;
export type Board = z.infer<typeof boardSchema>;
export type ProgressPoint = z.infer<typeof progressPointSchema>;

export interface PhaseAddress {
  task: string;
  phase: string;
}

export interface BoardAddress extends PhaseAddress {
  /** The task's first by default. */
  subtask?: string;
  part?: Part;
}
