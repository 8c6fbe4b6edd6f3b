import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { TaskDefinition } from "./definition";
import { RUN_RECORD_FILE, type RunRecord, readRunRecord } from "./run-record";

export interface ReferenceRun {
  name: string;
  record: RunRecord;
  /** Prediction files, to be scored like any upload. */
  files: { split: string; path: string }[];
}

export function referenceFolder(task: TaskDefinition): string {
  return join(task.folder, "reference");
}

/** The runs that are kept with a task, by name. */
export function referenceRuns(task: TaskDefinition): ReferenceRun[] {
  const root = referenceFolder(task);
  const names = existsSync(root) ? readdirSync(root).sort() : [];
  return names
    .filter((name) => existsSync(join(root, name, RUN_RECORD_FILE)))
    .map((name) => {
      const record = readRunRecord(join(root, name));
      const files = record.reports.map(({ split, predictions }) => ({ split, path: join(root, name, predictions) }));
      return { name, record, files };
    });
}
