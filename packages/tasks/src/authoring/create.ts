import type { LabelledItem } from "@stancebench/core/item";
import type { Subtask, Task } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { quoted } from "@stancebench/formats/refused";
import { BadTable, type Cells } from "../loaders/cells";
import { checkTask } from "./checks/check";
import { SPLITS, type TaskChoices, taskChoicesSchema } from "./choices";
import { type Names, namesOf } from "./columns";
import { BadChoice, type ChoiceName, type Finding, findingOf, hasErrors } from "./findings";
import { release } from "./release";
import { mergeRepeats } from "./repeats";
import { type Row, readRows, roleAt } from "./rows";
import { dealRows } from "./shares";
import { subtaskOf } from "./subtasks";
import type { TaskData } from "./task-data";

/** A field with more values than this makes a table of slices that nobody can read. */
const MOST_SLICES = 50;

export interface Creation {
  /** Absent if any finding is an error. */
  data?: TaskData;
  findings: Finding[];
}

function parseChoices(given: unknown): TaskChoices {
  const parsed = taskChoicesSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new BadChoice(
    (path.includes("metrics") ? "metrics" : (path[0] ?? "id")) as ChoiceName,
    `${path.join(".") || "The choices"}: ${message}.`,
  );
}

function describeTask(choices: TaskChoices, names: Names, subtasks: Subtask[], rows: readonly Row[]): Task {
  const { id, title, summary, description, credit, hideDev, matchBy } = choices;
  const splits = SPLITS.filter((split) => rows.some((row) => row.split === split));
  const isSlice = (name: string): boolean => new Set(rows.map(({ fields }) => fields[name])).size <= MOST_SLICES;
  return {
    id,
    title,
    summary,
    description,
    sample: false,
    ...(credit && { credit }),
    splits,
    hiddenSplits: splits.filter((split) => split === "test" || (split === "dev" && hideDev)),
    predictionFormat: matchBy === "position" ? { kind: "table", byPosition: true } : { kind: "table" },
    resampling: subtasks.some(({ groupBy }) => groupBy) ? { within: names.group } : {},
    slices: [...names.fields.map(({ name }) => name).filter(isSlice), "length"],
    subtasks,
  };
}

function placeOf({ cells, at, id, text }: Row): string {
  return `${cells.name} line ${cells.lineOf(at)} (${id ? `id ${quoted(id)}` : quoted(text, 40)})`;
}

async function build(tables: readonly Cells[], choices: TaskChoices): Promise<Creation> {
  const names = namesOf(choices);
  const labelled = tables.filter((_, at) => roleAt(choices, at) !== "unscored");
  if (labelled.length === 0) throw new BadChoice("roles", "No table holds labelled rows.");
  const subtasks = choices.subtasks.map((choice, at) => subtaskOf(choice, names.subtasks[at]!, names.group, labelled));
  const rows = readRows(tables, choices, names, subtasks);
  dealRows(rows, choices, names.group);
  const task = describeTask(choices, names, subtasks, rows);
  if (!rows.some(({ split, labels }) => split === "test" && Object.keys(labels).length > 0)) {
    throw new BadChoice("splits", "No labelled row is in test, so there would be nothing to score.");
  }

  const data: TaskData = { task, splits: {} };
  const findings: Finding[] = [];
  const origins: Map<LabelledItem, Row>[] = [];
  for (const split of task.splits) {
    const { kept, repeated } = mergeRepeats(rows.filter((row) => row.split === split));
    const message = `${counted(repeated.length, "row repeats", "rows repeat")} an earlier row of ${split}. Each is released once.`;
    findings.push(...findingOf(repeated, { severity: "warning", code: "repeated-rows", message }, placeOf));
    const items = release(split, kept, { hidden: task.hiddenSplits!.includes(split), keepIds: choices.keepIds });
    data.splits[split] = [...items.keys()];
    origins.push(items);
  }
  const originOf = (item: LabelledItem): Row => origins.find((items) => items.has(item))!.get(item)!;
  const all = await checkTask(data, { placeOf: (item) => placeOf(originOf(item)), earlier: findings });
  return { data: hasErrors(all) ? undefined : data, findings: all };
}

/** Makes a task of an organiser's tables, and checks it. The same tables and choices always give the same task. */
export async function createTask(tables: readonly Cells[], choices: unknown): Promise<Creation> {
  try {
    return await build(tables, parseChoices(choices));
  } catch (error) {
    const { message } = error as Error;
    if (error instanceof BadChoice)
      return { findings: [{ severity: "error", code: "bad-choice", message, choice: error.choice }] };
    if (error instanceof BadTable) return { findings: [{ severity: "error", code: "bad-table", message }] };
    throw error;
  }
}
