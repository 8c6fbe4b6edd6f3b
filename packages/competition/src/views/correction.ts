import * as z from "zod";
import { partSchema } from "./board";

const changeSchema = z.object({
  id: z.string(),
  /** The id in the organiser's own table. */
  sourceId: z.string().optional(),
  subtask: z.string(),
  /** Absent where the item was not scored, or no longer is. */
  from: z.string().optional(),
  to: z.string().optional(),
});

const placeSchema = z.object({ rank: z.number().int(), score: z.number() });

const moveSchema = z.object({
  phase: z.string(),
  subtask: z.string(),
  part: partSchema.optional(),
  team: z.string(),
  teamId: z.string(),
  from: placeSchema.optional(),
  to: placeSchema.optional(),
});

export const correctionSchema = z.object({
  id: z.string(),
  split: z.string(),
  reason: z.string(),
  /** `checked`: a preview, which is not stored. */
  state: z.enum(["checked", "running", "applied", "cancelled"]),
  startedAt: z.iso.datetime(),
  appliedAt: z.iso.datetime().optional(),
  /** Submissions that have been scored again, out of `total`. */
  done: z.number().int(),
  total: z.number().int(),
  /** Submissions that the new gold refuses, which leave the board. */
  dropped: z.number().int(),
  /** How many labels change. `changes` has the first 1,000. */
  changed: z.number().int(),
  changes: z.array(changeSchema),
  warnings: z.array(z.string()),
  /** Each entry whose rank or score changed at the switch. */
  moves: z.array(moveSchema),
});

export type LabelChange = z.infer<typeof changeSchema>;
export type Move = z.infer<typeof moveSchema>;
export type CorrectionView = z.infer<typeof correctionSchema>;
