import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import type { Answers } from "@stancebench/core/predictions";
import { RUN_RECORD_FILE, type RunRecord, runRecordSchema } from "@stancebench/tasks/run-record";
import { findSystem } from "../catalogue";
import { RUN_AGAIN, readOrAdvise } from "../harness/read-or-advise";
import { requireIntact } from "../harness/run-checksums";
import { OUTPUT_FILE } from "../harness/run-folder";
import { RUN_TASK_FILE, type RunTask, readRunTask } from "../harness/run-task";
import type { PredictorInput } from "../harness/system";

/** A finished run of a system that saves its model. */
export interface SavedRun extends RunTask {
  record: RunRecord;
  predict(input: Omit<PredictorInput<unknown>, "task" | "config" | "folder">): Promise<Answers>;
}

export async function openSavedRun(path: string): Promise<SavedRun> {
  const folder = resolve(path);
  const absent = [RUN_RECORD_FILE, RUN_TASK_FILE].find((name) => !existsSync(join(folder, name)));
  if (absent) {
    throw new UsageError(
      `${path} holds no finished run, as it has no ${absent}. Give the folder that \`stancebench bench\` named at its end.`,
    );
  }
  await requireIntact(folder, (file) => file !== OUTPUT_FILE, RUN_AGAIN);
  const record = readOrAdvise(join(folder, RUN_RECORD_FILE), runRecordSchema, RUN_AGAIN);
  const { name, loadPredictor } = findSystem(record.system);
  if (!loadPredictor) throw new UsageError(`${name} saves no model. Choose a run of a neural system.`);
  const saved = readRunTask(folder);
  return {
    ...saved,
    record,
    predict: async (input) => (await loadPredictor())({ ...input, task: saved.task, config: record.config, folder }),
  };
}
