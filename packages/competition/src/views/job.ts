import { modelSpecSchema } from "@stancebench/core/model-spec";
import * as z from "zod";
import { pagedSchema } from "./paging";

export const LANES = ["model", "training", "gpu-training"] as const;
export const JOB_STATES = ["queued", "running", "succeeded", "failed", "cancelled"] as const;

export const modelRequestSchema = z.object({
  source: z.union([
    z.object({ repo: z.string(), commit: z.string() }),
    z.object({ archive: z.string(), bytes: z.int(), sha256: z.string() }),
  ]),
  spec: modelSpecSchema,
  description: z.string().optional(),
});

export const referenceRequestSchema = z.strictObject({
  system: z.string().max(64),
  preset: z.string().max(64),
  variant: z.string().max(64).optional(),
  subtask: z.string().max(64).optional(),
  seed: z.int().min(0).max(2_000_000_000).optional(),
  set: z.array(z.string().max(200)).max(50).optional().describe("Each `key=value`, as for `bench --set`."),
  gpu: z.boolean().optional().describe("Wait for a runner with a GPU."),
});

export const jobSchema = z.object({
  id: z.string(),
  /** The path of its page. */
  url: z.string(),
  kind: z.enum(["model", "reference"]),
  title: z.string(),
  task: z.string(),
  phase: z.string().optional(),
  team: z.string().optional(),
  state: z.enum(JOB_STATES),
  /** While it is queued. `position` counts from 1; with no `runners` that can take it, it waits until one starts. */
  queue: z.object({ position: z.int(), runners: z.int(), needsGpu: z.boolean() }).optional(),
  progress: z.object({ step: z.string(), percent: z.int().optional() }).optional(),
  attempts: z.int(),
  device: z.string().optional(),
  /** For organisers. */
  runner: z.string().optional(),
  /** A job that fails or is cancelled costs no quota. */
  failure: z.object({ cause: z.enum(["request", "limit", "site"]), message: z.string() }).optional(),
  /** Ids. What they scored is read from the submissions, under their own rules. */
  submissions: z.array(z.string()),
  model: modelRequestSchema.optional(),
  reference: referenceRequestSchema.optional(),
  createdAt: z.iso.datetime(),
  startedAt: z.iso.datetime().optional(),
  finishedAt: z.iso.datetime().optional(),
  canCancel: z.boolean(),
  canRetry: z.boolean(),
});

export const jobListSchema = pagedSchema.extend({ jobs: z.array(jobSchema) });

export const jobLogSchema = z.object({
  lines: z.array(z.object({ at: z.iso.datetime(), text: z.string(), forTeam: z.boolean() })),
});

const slotSchema = z.object({ device: z.string(), lanes: z.array(z.enum(LANES)) });

export const offeredSystemSchema = z.object({
  name: z.string(),
  summary: z.string(),
  presets: z.array(z.string()),
  variants: z.array(z.string()),
});

export const runnerSchema = z.object({
  id: z.string(),
  name: z.string(),
  version: z.string(),
  state: z.enum(["serving", "stopped", "lost"]),
  slots: z.array(slotSchema),
  noGpu: z.string().optional(),
  runningJobs: z.int(),
  startedAt: z.iso.datetime(),
  heartbeatAt: z.iso.datetime(),
});

export type Lane = (typeof LANES)[number];
export type ModelRequest = z.infer<typeof modelRequestSchema>;
export type ReferenceRequest = z.infer<typeof referenceRequestSchema>;
export type JobView = z.infer<typeof jobSchema>;
export type JobList = z.infer<typeof jobListSchema>;
export type JobLog = z.infer<typeof jobLogSchema>;
export type SlotView = z.infer<typeof slotSchema>;
export type OfferedSystem = z.infer<typeof offeredSystemSchema>;
export type RunnerView = z.infer<typeof runnerSchema>;

export function isUnfinished({ state }: Pick<JobView, "state">): boolean {
  return state === "queued" || state === "running";
}
