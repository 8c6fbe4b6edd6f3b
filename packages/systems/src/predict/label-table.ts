import { UsageError } from "@stancebench/core/errors";
import type { Answer } from "@stancebench/core/predictions";
import type { Progress } from "@stancebench/core/progress";
import { listed } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { openSavedRun } from "./saved-run";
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
  const { record, task, fields, predict } = await openSavedRun(request.run);
  if (request.subtask && !record.subtasks.includes(request.subtask)) {
    throw new UsageError(`This run has no subtask "${request.subtask}". Choose ${listed(record.subtasks, "or")}.`);
  }
  const wanted = request.subtask ? [request.subtask] : record.subtasks;
  const subtasks = task.subtasks.filter(({ id }) => wanted.includes(id));

  const { ids, items } = await readItems(file, fields, request);
  // An empty post still holds its thread together; any other empty row is nothing to judge.
  const readable = items.filter(({ text, fields }) => text || fields.thread);
  const answers = await predict({ subtasks, items: readable, ...listener });

  const rows = ids.map((id): LabelledTable["rows"][number] => ({ id, answers: {} }));
  const rowOf = new Map(items.map(({ id }, at) => [id, rows[at]!]));
  for (const subtask of wanted) {
    for (const { id, ...answer } of answers[subtask]!) rowOf.get(id)!.answers[subtask] = answer;
  }
  return { system: record.system, task: task.id, subtasks: wanted, rows };
}
