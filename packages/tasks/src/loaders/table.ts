import { fieldsInUse } from "@stancebench/core/gold";
import { isLabelled, type LabelledItem } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import type { NamedBytes } from "@stancebench/formats/bytes";
import type { Limits } from "@stancebench/formats/limits";
import { readId } from "@stancebench/formats/predictions/id-column";
import { nameKey } from "@stancebench/formats/predictions/names";
import { Refused } from "@stancebench/formats/refused";
import { readTable } from "@stancebench/formats/table/read";
import type { Table } from "@stancebench/formats/table/table";
import { headerOf } from "../contradictions";
import type { TableData } from "../definition";
import { BadTable, Cells } from "./cells";
import { linkConversations } from "./conversations";
import { DERIVED_FIELDS, withDerivedFields } from "./derived-fields";

const FIELDS_OF_IDS = ["thread", "parent"];

/** It throws no `Refused`, which would blame the prediction file that is being scored. */
export function openTable(file: NamedBytes, headers: readonly string[], limits: Limits): Promise<Table> {
  const known = new Set(headers.map(nameKey));
  return readTable(file, { limits, isKnownColumn: (name) => known.has(nameKey(name)) }).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    const cause = error.message
      .replace("Keep only the ids and labels.", "Leave out the columns that the task does not need.")
      .replace(", or leave the text column out", "");
    throw new BadTable(`The table cannot be read. ${cause}`);
  });
}

function fieldNames(task: Task, data: TableData): { required: string[]; optional: string[] } {
  const used = task.subtasks.flatMap((subtask) => [
    ...fieldsInUse(task, subtask),
    ...(subtask.unit === "thread" ? ["thread"] : []),
  ]);
  const required = [...new Set([...used, ...data.fields])].filter((name) => !DERIVED_FIELDS.includes(name));
  const optional = ["claim", ...FIELDS_OF_IDS, ...DERIVED_FIELDS];
  const isLabel = (name: string): boolean => task.subtasks.some(({ id }) => id === name);
  return { required, optional: optional.filter((name) => !required.includes(name) && !isLabel(name)) };
}

/** One split of a task folder. Only the columns that task.yaml speaks of are read, so notes on labels stay unreleased. */
export async function loadTable(
  task: Task,
  data: TableData,
  file: NamedBytes,
  limits: Limits,
): Promise<LabelledItem[]> {
  const { required, optional } = fieldNames(task, data);
  const needed = ["id", "text", ...task.subtasks.map(({ id }) => id), ...required];
  const headers = needed.map((name) => headerOf(data, name));
  const cells = new Cells(await openTable(file, headers, limits), file.name);
  const columns = new Map([...needed, ...optional].map((name) => [name, cells.find(headerOf(data, name))]));
  const absent = headers.filter((_, at) => !columns.get(needed[at]!));
  if (absent.length > 0)
    throw new BadTable(`${cells.lacks(absent)} Name the right one under data.columns in task.yaml.`);

  const [parts, sourceIds] = [data.partColumn, data.sourceIdColumn].map((name) =>
    name ? cells.find(name) : undefined,
  );
  const hasParts = parts?.values.some((cell) => cell?.trim());
  const fields = [...required, ...optional].filter((name) => columns.get(name));
  const groups = required.filter((name) => task.subtasks.some(({ groupBy }) => groupBy === name));
  const readers = task.subtasks.map((subtask) => [subtask.id, cells.labels(columns.get(subtask.id), subtask)] as const);
  const ids = columns.get("id")!;
  const items = ids.values.map((_, row) => {
    const item: LabelledItem = {
      id: cells.id(ids, row),
      text: cells.text(columns.get("text"), row),
      fields: {},
      labels: {},
    };
    for (const name of fields) {
      const column = columns.get(name)!;
      const value = groups.includes(name) ? cells.filled(column, row) : cells.text(column, row);
      if (value) item.fields[name] = FIELDS_OF_IDS.includes(name) ? readId(value) : value;
    }
    for (const [subtask, labelOf] of readers) {
      const label = labelOf(row);
      if (label !== undefined) item.labels[subtask] = label;
    }
    if (hasParts && isLabelled(item)) item.part = cells.part(parts!, row);
    const sourceId = cells.text(sourceIds, row);
    if (sourceId) item.sourceId = sourceId;
    return item;
  });
  const stray = linkConversations(items);
  if (stray) throw cells.fault(stray.row, stray.fault);
  return withDerivedFields(items);
}
