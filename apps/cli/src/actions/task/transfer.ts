import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { hiddenSplitsOf } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { readBundle, taskFiles, withoutGold, writeBundle, zipFolder } from "@stancebench/tasks/authoring/bundle";
import { checkTask } from "@stancebench/tasks/authoring/checks/check";
import { leakFindings, withSafeOrder } from "@stancebench/tasks/authoring/checks/leaks";
import { hasErrors } from "@stancebench/tasks/authoring/findings";
import { loadTaskData, writeNewFolder } from "@stancebench/tasks/authoring/folder";
import { outlineOf } from "@stancebench/tasks/authoring/outline";
import type { TaskData } from "@stancebench/tasks/authoring/task-data";
import { findTask } from "@stancebench/tasks/catalogue";
import { printResult } from "../../terminal/print";
import { terminalProgress as progress } from "../../terminal/progress";
import { describeFindings, describeOutline } from "../../terminal/task";
import { kitWithBaselines } from "./baselines";
import { printErrors } from "./check";
import { readOneFile } from "./one-file";

interface OutputOptions {
  out?: string;
  force?: boolean;
  json?: boolean;
}

const OWNER_ONLY = 0o600;

function outputPath(name: string, { out = name, force }: OutputOptions): string {
  if (!force && existsSync(out)) throw new UsageError(`${out} is there already. Choose another --out, or add --force.`);
  return resolve(out);
}

/** What goes to teams is checked first: a folder may have been edited since it was made. */
function isFitForTeams(data: TaskData, { json }: OutputOptions): boolean {
  const findings = leakFindings(withSafeOrder(data));
  if (hasErrors(findings)) printErrors(findings, json);
  else if (findings.length > 0) progress.note(describeFindings(findings));
  return !hasErrors(findings);
}

export async function exportKit(folder: string, options: OutputOptions & { baselines: boolean }): Promise<void> {
  const data = await loadTaskData(findTask(folder), { progress });
  const name = `${data.task.id}-starter-kit`;
  const path = outputPath(`${name}.zip`, options);
  if (!isFitForTeams(data, options)) return;
  const { kit, baselines } = await kitWithBaselines(data, options.baselines);
  await writeAtomically(path, zipFolder(name, kit).bytes);
  printResult({ task: data.task.id, starterKit: path, baselines }, options.json, () => `${path}: the starter kit`);
}

export async function exportTask(folder: string, options: OutputOptions & { gold?: boolean }): Promise<void> {
  const { gold = false } = options;
  const data = await loadTaskData(findTask(folder), { progress });
  const path = outputPath(`${data.task.id}${gold ? "-with-gold" : ""}.zip`, options);
  if (!gold && !isFitForTeams(data, options)) return;
  await writeAtomically(path, writeBundle(gold ? data : withoutGold(data)).bytes, gold ? OWNER_ONLY : undefined);
  const hidden = hiddenSplitsOf(data.task);
  const contents =
    hidden.length === 0
      ? "with all its labels, as none is hidden"
      : gold
        ? `with the gold of ${listed(hidden)}. Keep it from teams`
        : `without the gold of ${listed(hidden)}. Add --gold to move it to a site`;
  printResult({ task: data.task.id, bundle: path, gold }, options.json, () => `${path}: the task, ${contents}.`);
}

export async function importTask(bundle: string, { out, json }: OutputOptions): Promise<void> {
  const data = await readBundle(await readOneFile(bundle), LOCAL_LIMITS);
  const findings = await checkTask(data);
  if (hasErrors(findings)) return printErrors(findings, json);
  const folder = resolve(out ?? data.task.id);
  await writeNewFolder(folder, taskFiles(data));
  const outline = outlineOf(data);
  printResult({ folder, ...outline, findings }, json, () =>
    [describeOutline(outline), describeFindings(findings), `Made ${folder}`].join("\n\n"),
  );
}
