import { posix } from "node:path";
import { type LabelledItem, withoutLabels } from "@stancebench/core/item";
import { hiddenSplitsOf } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import type { Limits } from "@stancebench/formats/limits";
import { fileName, Refused } from "@stancebench/formats/refused";
import { unpack } from "@stancebench/formats/unpack";
import { zipSync } from "fflate";
import { dump } from "js-yaml";
import { plainTask, type TableData } from "../definition";
import { fieldNamesOf, flatTable } from "../export/flat-table";
import { BadTable } from "../loaders/cells";
import { DERIVED_FIELDS } from "../loaders/derived-fields";
import { loadTable } from "../loaders/table";
import { parseTaskFile, TASK_FILE } from "../task-file";
import { withSafeOrder } from "./checks/leaks";
import { PART_COLUMN, SOURCE_ID_COLUMN } from "./columns";
import type { TaskData } from "./task-data";

/** The task as teams may have it: its hidden splits lose their labels, parts and first ids. */
export function withoutGold(data: TaskData): TaskData {
  const { task, splits } = withSafeOrder(data);
  const hidden = hiddenSplitsOf(task);
  const strip = (item: LabelledItem): LabelledItem => ({ ...withoutLabels(item), labels: {} });
  const entries = Object.entries(splits).map(([split, items]) => [
    split,
    hidden.includes(split) ? items.map(strip) : items,
  ]);
  return { task, splits: Object.fromEntries(entries) };
}

/** The files of a task folder. */
export function taskFiles({ task, splits }: TaskData): NamedBytes[] {
  const all = Object.values(splits).flat();
  const fields = fieldNamesOf(all);
  const has = (key: "part" | "sourceId", items: readonly LabelledItem[]): boolean => items.some((item) => item[key]);
  const data: Omit<TableData, "columns"> = {
    loader: "table",
    files: Object.fromEntries(task.splits.map((split) => [split, `gold/${split}.csv`])),
    fields: fields.filter((name) => !DERIVED_FIELDS.includes(name)),
    partColumn: has("part", all) ? PART_COLUMN : undefined,
    sourceIdColumn: has("sourceId", all) ? SOURCE_ID_COLUMN : undefined,
  };
  const tables = task.splits.map((split) => {
    const items = splits[split]!;
    const more = {
      ...(has("part", items) && { [PART_COLUMN]: ({ part }: LabelledItem) => part }),
      ...(has("sourceId", items) && { [SOURCE_ID_COLUMN]: ({ sourceId }: LabelledItem) => sourceId }),
    };
    const columns = [...new Set([...fields, ...task.slices])];
    return { name: data.files[split]!, bytes: flatTable(task, items, { labels: true, fields: columns, more }).bytes };
  });
  const yaml = dump({ formatVersion: 1, ...task, data }, { skipInvalid: true, noRefs: true, lineWidth: 120 });
  return [{ name: TASK_FILE, bytes: new TextEncoder().encode(yaml) }, ...tables];
}

/** One folder in a zip. The date is fixed, so that the same files always give the same bytes. */
export function zipFolder(folder: string, files: readonly NamedBytes[]): NamedBytes {
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [`${folder}/${name}`, bytes]));
  return { name: `${folder}.zip`, bytes: zipSync(entries, { level: 3, mtime: new Date(2000, 0, 1) }) };
}

/** A bundle is a task folder in a zip. */
export function writeBundle(data: TaskData): NamedBytes {
  return zipFolder(data.task.id, taskFiles(data));
}

/** Reads a bundle in memory, so that no name in it is ever a path on this machine. */
export async function readBundle(bundle: NamedBytes, limits: Limits): Promise<TaskData> {
  const files = await unpack([bundle], limits).catch((error) => {
    throw error instanceof Refused
      ? new BadTable(error.message.replace(/ Keep only the ids.*|, or send the file bare/, ""))
      : error;
  });
  const found = files.filter(({ name }) => posix.basename(name) === TASK_FILE);
  if (found.length !== 1) {
    throw new BadTable(
      `${fileName(bundle.name)} holds ${counted(found.length, `${TASK_FILE} file`)}. A bundle is a zip of one task folder.`,
    );
  }
  const definition = parseTaskFile(posix.dirname(found[0]!.name), found[0]!.bytes);
  const { data, folder } = definition;
  if (data.loader !== "table") throw new BadTable("This task fetches its data, but a bundle must hold its own tables.");
  const task = plainTask(definition);
  const splits: TaskData["splits"] = {};
  let rows = 0;
  for (const split of task.splits) {
    const name = posix.join(folder, data.files[split]!);
    const file = files.find((file) => [name, name.replace(/\.gz$/i, "")].includes(posix.normalize(file.name)));
    if (!file)
      throw new BadTable(`${fileName(bundle.name)} lacks ${fileName(name)}, though its ${TASK_FILE} names it.`);
    splits[split] = await loadTable(task, data, file, { ...limits, uploadBytes: limits.unpackedBytes });
    rows += splits[split].length;
    if (rows > limits.rows) throw new BadTable(`The tables have more than ${counted(limits.rows, "row")}, the limit.`);
  }
  return { task, splits };
}
