import { taskSchema } from "@stancebench/core/task";
import * as z from "zod";

export const phaseViewSchema = z.object({
  id: z.string(),
  title: z.string(),
  split: z.string(),
  state: z.enum(["upcoming", "open", "closed"]),
  opensAt: z.iso.datetime().optional(),
  closesAt: z.iso.datetime().optional(),
  /** Anyone can download the labels, so the board rests on trust. */
  goldPublic: z.boolean(),
  /** Whether this viewer may see confusion matrices, items, intervals and comparisons. */
  analysis: z.boolean(),
});

const splitViewSchema = z.object({
  id: z.string(),
  /** Released items. */
  items: z.number().int(),
  goldPublic: z.boolean(),
  dataUrl: z.string(),
  exampleUrl: z.string(),
});

export const taskViewSchema = taskSchema.extend({
  state: z.enum(["loading", "ready", "unavailable"]),
  /** Why the data could not be had, and the commands that would fetch it. Plain text of several lines. */
  unavailable: z.string().optional(),
  /** Empty until the task is ready, like `data`. */
  phases: z.array(phaseViewSchema),
  data: z.array(splitViewSchema),
  /** Teams that have entered. */
  teams: z.number().int(),
});

export type PhaseView = z.infer<typeof phaseViewSchema>;
export type TaskView = z.infer<typeof taskViewSchema>;

export interface Download {
  name: string;
  bytes: Uint8Array;
}
