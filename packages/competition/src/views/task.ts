import { taskSchema } from "@stancebench/core/task";
import * as z from "zod";

export const boardStateSchema = z.enum(["live", "frozen", "blind"]);
export const registrationModeSchema = z.enum(["open", "approved"]);

export const phaseViewSchema = z.object({
  id: z.string(),
  title: z.string(),
  split: z.string(),
  state: z.enum(["upcoming", "open", "closed"]),
  opensAt: z.iso.datetime().optional(),
  closesAt: z.iso.datetime().optional(),
  /** As the organiser set it. A published board is shown whole. */
  board: boardStateSchema,
  frozenAt: z.iso.datetime().optional(),
  publishedAt: z.iso.datetime().optional(),
  /** The split has a public part, and a private one that decides the final ranks. */
  parts: z.boolean(),
  dailyLimit: z.number().int().optional(),
  totalLimit: z.number().int().optional(),
  /** How many final submissions a team may choose in each subtask. Without it, a team's best counts. */
  finalLimit: z.number().int().optional(),
  acceptsModels: z.boolean(),
  /** Teams never get the items, so only a model can enter. */
  withholdsItems: z.boolean(),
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
  /** Whether this viewer may download it now: a split may wait for its phase, or be for registered teams. */
  available: z.boolean(),
  dataUrl: z.string(),
  exampleUrl: z.string(),
});

export const taskViewSchema = taskSchema.extend({
  state: z.enum(["loading", "ready", "unavailable"]),
  /** Why the data could not be had, and the commands that would fetch it. Plain text of several lines. */
  unavailable: z.string().optional(),
  builtIn: z.boolean(),
  draft: z.boolean(),
  /** Whether this viewer organises it. */
  organising: z.boolean(),
  registration: registrationModeSchema,
  /** Markdown that a team must accept. */
  terms: z.string().optional(),
  maxTeamSize: z.number().int().optional(),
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

export interface StreamedDownload {
  name: string;
  stream: ReadableStream<Uint8Array>;
}
