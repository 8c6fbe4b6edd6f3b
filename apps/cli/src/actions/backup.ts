import { resolve } from "node:path";
import { fileStore } from "@stancebench/competition/files/store";
import type { BackupReport, StoredFiles } from "@stancebench/db/backup/format";
import { restoreBackup } from "@stancebench/db/backup/restore";
import { writeBackup } from "@stancebench/db/backup/write";
import { readSettings } from "@stancebench/settings/settings";
import { printResult } from "../terminal/print";

/** Teams' models. The rest of the store is checkpoints, which a job can do without. */
function keptFiles(): StoredFiles {
  const store = fileStore();
  return { ...store, keys: () => store.list("models/") };
}

function contents({ rows, files }: BackupReport): string {
  return `accounts: ${rows.User}, tasks: ${rows.Task}, submissions: ${rows.Submission}, model files: ${files}`;
}

export async function backupAction(file: string, { json }: { json?: boolean }): Promise<void> {
  const report = await writeBackup(resolve(file), readSettings(), keptFiles());
  printResult(report, json, () => `Wrote ${report.file} (${contents(report)}).`);
}

export async function restoreAction(file: string, { json }: { json?: boolean }): Promise<void> {
  const report = await restoreBackup(resolve(file), readSettings(), keptFiles());
  printResult(report, json, () => `Restored the site as it was at ${report.createdAt} (${contents(report)}).`);
}
