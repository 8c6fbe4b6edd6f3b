import { existsSync } from "node:fs";
import { Failure } from "@stancebench/core/errors";
import { readRunFile } from "@stancebench/tasks/run-record";
import type * as z from "zod";

/** The fix for a finished run's model. Cached stages are not trained again. */
export const RUN_AGAIN = "Restore it, or repeat the run's bench command with --fresh.";

/** One of a run's JSON files. If it is missing or cannot be read, the failure ends with `fix`. */
export function readOrAdvise<T>(path: string, schema: z.ZodType<T>, fix: string): T {
  if (!existsSync(path)) throw new Failure(`${path} is missing. ${fix}`);
  try {
    return readRunFile(path, schema);
  } catch (error) {
    throw error instanceof Failure ? new Failure(`${error.message} ${fix}`) : error;
  }
}
