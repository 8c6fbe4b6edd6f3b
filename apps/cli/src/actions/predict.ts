import { UsageError } from "@stancebench/core/errors";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { readLocalFiles } from "@stancebench/formats/local-files";
import { orRefusal } from "@stancebench/formats/refused";
import { csvLines } from "@stancebench/reports/tables/csv";
import { type LabelledTable, type LabellingRequest, labelTable } from "@stancebench/systems/predict/label-table";
import { printResult } from "../terminal/print";
import { printRefusal } from "../terminal/problems";
import { terminalProgress as progress } from "../terminal/progress";

function asCsv({ subtasks, rows }: LabelledTable): string {
  const header = ["id", ...subtasks.flatMap((subtask) => [subtask, `${subtask}_confidence`])];
  const body = rows.map(({ id, answers }) => [
    id,
    ...subtasks.flatMap((subtask) => [answers[subtask]?.label, answers[subtask]?.confidence?.toFixed(4)]),
  ]);
  return csvLines([header, ...body]).trimEnd();
}

export async function predict(path: string, options: LabellingRequest & { json?: boolean }): Promise<void> {
  const result = await orRefusal(async () => {
    const files = await readLocalFiles(path, LOCAL_LIMITS);
    if (files.length !== 1) throw new UsageError(`${path} is a folder. Name one table in it.`);
    // Nothing is written, so Ctrl-C may simply end the process.
    return labelTable(files[0]!, options, { progress, signal: new AbortController().signal });
  });
  if ("problems" in result) printRefusal(result, options.json);
  else printResult(result, options.json, asCsv);
}
