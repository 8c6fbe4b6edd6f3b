import * as z from "zod";
import { intervalSchema, subtaskDetailsSchema } from "../report";

const count = z.number().int();

const sliceSchema = z.object({
  value: z.string(),
  items: count,
  /** The threads or items that its intervals rest on. */
  units: count,
  /** By metric. */
  scores: z.record(z.string(), z.number()),
  /** By metric. Empty where the slice has too few units. */
  intervals: z.record(z.string(), intervalSchema),
});

/** `omitted` counts the smallest slices of a field that has too many values to show. */
const slicingSchema = z.object({ field: z.string(), slices: z.array(sliceSchema), omitted: count });

const reliabilitySchema = z.object({
  /** Bins that hold nothing are left out. `confidence` is the bin's mean. */
  bins: z.array(
    z.object({ from: z.number(), to: z.number(), items: count, confidence: z.number(), accuracy: z.number() }),
  ),
  /** The mean gap between confidence and accuracy, weighted by the bins' sizes. */
  calibrationError: z.number(),
});

export const subtaskAnalysisSchema = subtaskDetailsSchema.extend({
  /** Sentences for the reader, such as that a class is never predicted. */
  notices: z.array(z.string()),
  slicings: z.array(slicingSchema),
  reliability: reliabilitySchema.optional(),
});

/** `predicted` is the label that was scored, after any confidence threshold. */
export const judgedItemSchema = z.object({
  id: z.string(),
  gold: z.string(),
  predicted: z.string(),
  confidence: z.number().optional(),
});

const disagreementSchema = z.object({ id: z.string(), gold: z.string(), a: z.string(), b: z.string() });

/** The items that A alone gets right, and those that B alone does. */
export const disagreementsSchema = z.object({ a: z.array(disagreementSchema), b: z.array(disagreementSchema) });

export const threadPostSchema = z.object({
  id: z.string(),
  text: z.string(),
  depth: count,
  role: z.enum(["ancestor", "target", "reply", "other"]),
});

export const hardItemsSchema = z.object({
  /** How many different sets of predictions there were. */
  systems: count,
  /** How many items qualify, of which `items` holds the first. */
  total: count,
  /** `instead` is the commonest wrong label, and `votes` how many systems gave it. */
  items: z.array(z.object({ id: z.string(), gold: z.string(), wrong: count, instead: z.string(), votes: count })),
});

export const overlapSchema = z.object({
  /** Scored items in the held-out split. */
  items: count,
  /** Those whose text also occurs in training. */
  repeated: count,
  /** Those repeats that training labels otherwise, for the same claim. */
  conflicting: count,
  examples: z.array(z.object({ id: z.string(), trainId: z.string(), text: z.string(), conflicting: z.boolean() })),
});

/** `at` is an ISO 8601 instant. `best` is the best score up to then, and `record` says that this one set it. */
export const progressPointSchema = z.object({
  at: z.string(),
  name: z.string(),
  score: z.number(),
  best: z.number(),
  record: z.boolean(),
});

export type Slice = z.infer<typeof sliceSchema>;
export type Slicing = z.infer<typeof slicingSchema>;
export type Reliability = z.infer<typeof reliabilitySchema>;
export type SubtaskAnalysis = z.infer<typeof subtaskAnalysisSchema>;
export type JudgedItem = z.infer<typeof judgedItemSchema>;
export type Disagreements = z.infer<typeof disagreementsSchema>;
export type ThreadPost = z.infer<typeof threadPostSchema>;
export type HardItems = z.infer<typeof hardItemsSchema>;
export type Overlap = z.infer<typeof overlapSchema>;
export type ProgressPoint = z.infer<typeof progressPointSchema>;
