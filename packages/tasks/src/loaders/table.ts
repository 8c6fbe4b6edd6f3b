import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { fieldsInUse } from "@stancebench/core/gold";
import type { LabelledItem } from "@stancebench/core/item";
import { listed } from "@stancebench/core/wording";
import { UNDECODABLE } from "@stancebench/formats/bytes";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { readLocalFiles } from "@stancebench/formats/local-files";
import { readId } from "@stancebench/formats/predictions/id-column";
import { BLANK, labelReader } from "@stancebench/formats/predictions/labels";
import { nameKey } from "@stancebench/formats/predictions/names";
import { quoted, Refused } from "@stancebench/formats/refused";
import { readTable } from "@stancebench/formats/table/read";
import { bare, type Column, type Table } from "@stancebench/formats/table/table";
import type { TableData, TaskDefinition } from "../definition";
import { linkConversations } from "./conversations";
import { DERIVED_FIELDS, withDerivedFields } from "./derived-fields";

const ID_COLUMNS = ["id", "thread", "parent"];
const ROUNDED_ID = /^\d[.,]\d+E\+\d+$/i;

async function openTable(task: TaskDefinition, file: string, names: string[]): Promise<Table> {
  const path = join(task.folder, file);
  if (!existsSync(path)) throw new Failure(`${path} is missing, though task.yaml names it.`);
  // A task folder may come from a stranger, and must not publish other files of this machine.
  if (!realpathSync(path).startsWith(realpathSync(task.folder) + sep)) {
    throw new Failure(`${file} lies outside the task's folder. Copy it into ${task.folder}.`);
  }
  const known = new Set(names.map(nameKey));
  try {
    const [bytes] = await readLocalFiles(path, LOCAL_LIMITS);
    if (!bytes) throw new Failure(`${path} is a folder, not a table.`);
    return await readTable(bytes, { limits: LOCAL_LIMITS, isKnownColumn: (name) => known.has(nameKey(name)) });
  } catch (error) {
    // Not a Refused, which would blame the prediction file that is being scored.
    throw error instanceof Refused ? new Failure(`The data of ${task.id} cannot be read. ${error.message}`) : error;
  }
}

function fieldNames(task: TaskDefinition, data: TableData): { required: string[]; optional: string[] } {
  const used = task.subtasks.flatMap((subtask) => [
    ...fieldsInUse(task, subtask),
    ...(subtask.unit === "thread" ? ["thread"] : []),
  ]);
  const required = [...new Set([...used, ...data.fields])].filter((name) => !DERIVED_FIELDS.includes(name));
  const optional = ["claim", "thread", "parent", ...DERIVED_FIELDS];
  const isLabel = (name: string): boolean => task.subtasks.some(({ id }) => id === name);
  return { required, optional: optional.filter((name) => !required.includes(name) && !isLabel(name)) };
}

/** One split of a task folder. Only the columns that task.yaml speaks of are read, so notes on labels stay unreleased. */
export async function loadTable(task: TaskDefinition, data: TableData, split: string): Promise<LabelledItem[]> {
  const { required, optional } = fieldNames(task, data);
  const needed = ["id", "text", ...task.subtasks.map(({ id }) => id), ...required];
  const headerOf = (name: string): string => data.columns[name] ?? name;
  const table = await openTable(task, data.files[split]!, needed.map(headerOf));
  const path = join(task.folder, data.files[split]!);

  function find(name: string): Column | undefined {
    const header = nameKey(headerOf(name));
    const found = table.columns.filter((column) => nameKey(column.name.replace(/\.\d+$/, "")) === header);
    if (found.length > 1) throw new Failure(`${path} has several columns named "${headerOf(name)}". Keep one.`);
    return found[0];
  }
  const columns = new Map([...needed, ...optional].map((name) => [name, find(name)]));
  const absent = needed.filter((name) => !columns.get(name)).map((name) => quoted(headerOf(name)));
  if (absent.length > 0) {
    const present = listed(table.columns.slice(0, 12).map(({ name }) => quoted(name)));
    throw new Failure(
      `${path} has no column ${listed(absent, "or")}. It has ${present}. Name the right one under data.columns in task.yaml.`,
    );
  }

  const readers = task.subtasks.map((subtask) => ({ subtask, read: labelReader(subtask) }));
  const { lines } = columns.get("id")!;
  const items = lines.map((line, row): LabelledItem => {
    const fault = (what: string): Failure => new Failure(`${path}, line ${line}: ${what}`);
    function cell(name: string): string {
      const value = columns.get(name)?.values[row] ?? "";
      if (value.includes(UNDECODABLE)) throw fault(`the ${name} is not UTF-8. Save the file as UTF-8.`);
      if (name === "text") return value.trim();
      return ID_COLUMNS.includes(name) ? readId(value) : bare(value);
    }
    const id = cell("id");
    if (!id) throw fault("the id is empty.");
    if (ROUNDED_ID.test(id)) throw fault(`a spreadsheet has rounded the id to ${id}. Keep the id column as text.`);
    const fields = [...required, ...optional].map((name) => [name, cell(name)]).filter(([, value]) => value);
    const labels: LabelledItem["labels"] = {};
    for (const { subtask, read } of readers) {
      const value = cell(subtask.id);
      if (subtask.groupBy && !DERIVED_FIELDS.includes(subtask.groupBy) && !cell(subtask.groupBy)) {
        throw fault(`the ${subtask.groupBy} is empty.`);
      }
      const position = read(value);
      if (position === BLANK) continue;
      labels[subtask.id] = subtask.labels[position];
      if (!labels[subtask.id]) throw fault(`${quoted(value)} is not ${listed(subtask.labels, "or")}.`);
    }
    return { id, text: cell("text"), fields: Object.fromEntries(fields), labels };
  });
  const stray = linkConversations(items);
  if (stray) throw new Failure(`${path}, line ${lines[stray.row]}: ${stray.fault}`);
  return withDerivedFields(items);
}
