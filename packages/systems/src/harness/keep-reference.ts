import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import type { TaskDefinition } from "@stancebench/tasks/definition";
import { referenceFolder } from "@stancebench/tasks/reference";
import { RUN_RECORD_FILE, type RunRecord, readRunRecord, runIdentitySchema } from "@stancebench/tasks/run-record";
import { differingKeys } from "./config";
import type { FinishedRun } from "./run";

const FOLDERS_OF_A_PATH = /(?<=^|[\s='"(])(?:~?\/|[A-Za-z]:\\)(?:[^\s/\\'"]+[/\\])+/g;

/** The record as it may be published: every absolute path is cut to its last name. */
export function withoutPaths(record: RunRecord): RunRecord {
  const cut = (text: string): string =>
    /^(~?\/|[A-Za-z]:\\)/.test(text) ? text.replace(/^.*[/\\](?=.)/, "") : text.replace(FOLDERS_OF_A_PATH, "");
  return JSON.parse(JSON.stringify(record), (_, value) => (typeof value === "string" ? cut(value) : value));
}

/** Copies a run's record and prediction files into its task's folder, where a site finds them. Gives the copy's path. */
export async function keepAsReference(task: TaskDefinition, run: FinishedRun, name: string): Promise<string> {
  const folder = join(referenceFolder(task), name);
  const record = withoutPaths(run.record);
  if (existsSync(join(folder, RUN_RECORD_FILE))) {
    const [kept, ours] = [readRunRecord(folder), record].map((either) => runIdentitySchema.parse(either));
    if (differingKeys(kept, ours).length > 0) {
      throw new UsageError(`${folder} holds another run. Delete it, or choose another --name.`);
    }
  }
  for (const { predictions } of record.reports) {
    await writeAtomically(join(folder, predictions), await readFile(join(run.folder, predictions)));
  }
  await writeAtomically(join(folder, RUN_RECORD_FILE), `${JSON.stringify(record, null, 2)}\n`);
  return folder;
}
