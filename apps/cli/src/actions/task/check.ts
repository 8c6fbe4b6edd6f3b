import { checkTask } from "@stancebench/tasks/authoring/checks/check";
import { type Finding, hasErrors } from "@stancebench/tasks/authoring/findings";
import { loadTaskData } from "@stancebench/tasks/authoring/folder";
import { outlineOf } from "@stancebench/tasks/authoring/outline";
import { findTask } from "@stancebench/tasks/catalogue";
import { EXIT } from "../../exit";
import { printJson, printResult } from "../../terminal/print";
import { terminalProgress as progress } from "../../terminal/progress";
import { describeFindings, describeOutline } from "../../terminal/task";

export function printErrors(
  findings: readonly Finding[],
  json: boolean | undefined,
  flags?: Record<string, string>,
): void {
  process.exitCode = findings.some(({ code }) => code === "bad-choice") ? EXIT.wrongCall : EXIT.refused;
  if (json) printJson({ findings });
  else console.error(`${describeFindings(findings, flags)} Nothing was written.`);
}

export async function check(folder: string, { json }: { json?: boolean }): Promise<void> {
  const data = await loadTaskData(findTask(folder), { progress });
  const findings = await checkTask(data);
  const outline = outlineOf(data);
  if (hasErrors(findings)) process.exitCode = EXIT.refused;
  printResult({ ...outline, findings }, json, () => `${describeOutline(outline)}\n\n${describeFindings(findings)}`);
}
