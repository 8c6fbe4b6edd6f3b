import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { reportSchema } from "@stancebench/core/report";
import * as z from "zod";

export const RUN_FORMAT_VERSION = 1;
export const RUN_RECORD_FILE = "run.json";

/** One evaluation during training. */
const curvePointSchema = z.object({ stage: z.string(), step: z.number(), values: z.record(z.string(), z.number()) });

/** All that decides a run's predictions. A run folder holds one identity for good. */
export const runIdentitySchema = z.object({
  system: z.string(),
  task: z.string(),
  subtasks: z.array(z.string()),
  preset: z.string(),
  seed: z.number().int(),
  config: z.unknown(),
  /** A digest of the task's items, in every split. */
  data: z.string(),
});

/** How the predictions came about. Times are summed over the sittings of a resumed run. */
export const runFactsSchema = z.object({
  versions: z.record(z.string(), z.string()),
  hardware: z.object({ platform: z.string(), processor: z.string(), cores: z.number(), memoryGiB: z.number() }),
  finishedAt: z.iso.datetime(),
  seconds: z.number(),
  cpuSeconds: z.number(),
  peakMemoryMiB: z.number(),
  notes: z.array(z.string()),
  curve: z.array(curvePointSchema),
});

/** A finished run's `run.json`. It holds no item's text. */
export const runRecordSchema = z.object({
  formatVersion: z.literal(RUN_FORMAT_VERSION),
  ...runIdentitySchema.shape,
  variant: z.string().optional(),
  /** Repeats the run. */
  command: z.string(),
  ...runFactsSchema.shape,
  /** `predictions` is a path inside the record's folder. */
  reports: z.array(reportSchema.extend({ predictions: z.string().regex(/^\w[\w-]*\/\w[\w.-]*$/) })),
});

export type RunFacts = z.infer<typeof runFactsSchema>;
export type CurvePoint = z.infer<typeof curvePointSchema>;
export type RunIdentity = z.infer<typeof runIdentitySchema>;
export type RunRecord = z.infer<typeof runRecordSchema>;

/** One of a run folder's JSON files. */
export function readRunFile<T>(path: string, schema: z.ZodType<T>): T {
  const text = readFileSync(path, "utf8");
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Failure(`${path} is damaged, or was written by a later release or another program.`);
  }
}

export function readRunRecord(folder: string): RunRecord {
  return readRunFile(join(folder, RUN_RECORD_FILE), runRecordSchema);
}
