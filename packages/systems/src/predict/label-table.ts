import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import type { Answer } from "@stancebench/core/predictions";
import type { Progress } from "@stancebench/core/progress";
import { listed } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { RUN_RECORD_FILE, readRunRecord } from "@stancebench/tasks/run-record";
import { findSystem } from "../catalogue";
import { RUN_TASK_FILE, readRunTask } from "./run-task";
import { readItems, type TableChoices } from "./table-items";

export interface LabellingRequest extends TableChoices {
  /** A finished run's folder. */
  run: string;
  subtask?: string;
}

export interface LabelledTable {
  system: string;
  task: string;
  subtasks: string[];
  /** In the table's order. A subtask of whole threads answers on their source posts only, and a row with no text gets no answer. */
  rows: { id: string; answers: Record<string, Omit<Answer, "id">> }[];
}

/** Labels a user's table with the model of any system that saves one. */
export async function labelTable(
  file: NamedBytes,
  request: LabellingRequest,
  listener: { progress: Progress; signal: AbortSignal },
): Promise<LabelledTable> {
  const folder = resolve(request.run);
  if (![RUN_RECORD_FILE, RUN_TASK_FILE].every((name) => existsSync(join(folder, name)))) {
    throw new UsageError(
      `${request.run} holds no finished run. Give the folder that \`stancebench bench\` named at its end.`,
    );
  }
  const record = readRunRecord(folder);
  const system = findSystem(record.system);
  if (!system.loadPredictor) throw new UsageError(`${system.name} saves no model. Choose a run of a neural system.`);
  if (request.subtask && !record.subtasks.includes(request.subtask)) {
    throw new UsageError(`This run has no subtask "${request.subtask}". Choose ${listed(record.subtasks, "or")}.`);
  }
  const { task, fields } = readRunTask(folder);
  const wanted = request.subtask ? [request.subtask] : record.subtasks;
  const subtasks = task.subtasks.filter(({ id }) => wanted.includes(id));

  const { ids, items } = await readItems(file, fields, request);
  const predict = await system.loadPredictor();
  // An empty post still holds its thread together; any other empty row is nothing to judge.
  const readable = items.filter(({ text, fields }) => text || fields.thread);
  const answers = await predict({ task, subtasks, items: readable, config: record.config, folder, ...listener });

  const rows = ids.map((id): LabelledTable["rows"][number] => ({ id, answers: {} }));
  const rowOf = new Map(items.map(({ id }, at) => [id, rows[at]!]));
  for (const subtask of wanted) {
    for (const { id, ...answer } of answers[subtask]!) rowOf.get(id)!.answers[subtask] = answer;
  }
  return { system: system.name, task: task.id, subtasks: wanted, rows };
}
