import { isLabelled, type LabelledItem } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";
import { labelKey } from "@stancebench/formats/predictions/labels";
import { quoted } from "@stancebench/formats/refused";
import type { Cells } from "../loaders/cells";
import type { Role, SplitName, TaskChoices } from "./choices";
import { chosenColumn, type Names } from "./columns";
import { BadChoice } from "./findings";
import { splitNamed } from "./split-names";
import { textKey } from "./task-data";

/** A table's row on its way to being an item. Its id is empty where no column gives one. */
export interface Row extends LabelledItem {
  /** Absent until a share decides it. */
  split?: SplitName;
  cells: Cells;
  at: number;
}

export function roleAt({ roles }: TaskChoices, table: number): Role {
  return roles[table] ?? "mixed";
}

function splitReader(cells: Cells, role: Role, { splits }: TaskChoices): (row: number) => SplitName | undefined {
  if (role !== "mixed") return () => (role === "unscored" ? "test" : role);
  if (splits.from === "shares") return () => undefined;
  const column = chosenColumn(cells, splits.column, "splits");
  const given = new Map(Object.entries(splits.values).map(([value, split]) => [labelKey(value), split]));
  return (row) => {
    const value = cells.filled(column, row);
    const split = given.get(labelKey(value)) ?? splitNamed(value);
    if (split) return split;
    const { message } = cells.fault(
      row,
      `the ${column.name} is ${quoted(value)}. Say whether that is train, dev or test.`,
    );
    throw new BadChoice("splits", message);
  };
}

/** `Masks` and `masks` are one group, under the spelling that came first. */
function spellingUnifier(): (value: string) => string {
  const spellings = new Map<string, string>();
  return (value) => {
    const key = textKey(value);
    if (!spellings.has(key)) spellings.set(key, value);
    return spellings.get(key)!;
  };
}

export function readRows(
  tables: readonly Cells[],
  choices: TaskChoices,
  names: Names,
  subtasks: readonly Subtask[],
): Row[] {
  const { idColumn, textColumn, parts } = choices;
  const unified = spellingUnifier();
  const isGrouped = subtasks.some(({ groupBy }) => groupBy);
  return tables.flatMap((cells, table) => {
    const role = roleAt(choices, table);
    const ids = idColumn ? chosenColumn(cells, idColumn, "idColumn") : undefined;
    const texts = chosenColumn(cells, textColumn, "textColumn");
    const fields = names.fields.map(({ name, column, choice }) => [name, chosenColumn(cells, column, choice)] as const);
    const readers = (role === "unscored" ? [] : subtasks).map((subtask, at) => {
      const column = chosenColumn(cells, choices.subtasks[at]!.column, "subtasks");
      return [subtask.id, cells.labels(column, subtask)] as const;
    });
    const splitOf = splitReader(cells, role, choices);
    const hasParts = parts?.from === "column" && (role === "mixed" || role === "test");
    const partColumn = hasParts ? chosenColumn(cells, parts.column, "parts") : undefined;

    return texts.values.map((_, at) => {
      const row: Row = {
        id: "",
        text: cells.text(texts, at),
        fields: {},
        labels: {},
        split: splitOf(at),
        cells,
        at,
      };
      for (const [name, column] of fields) {
        const isGroup = name === names.group;
        const value = isGroup && isGrouped ? cells.filled(column, at) : cells.text(column, at);
        if (value) row.fields[name] = isGroup ? unified(value) : value;
      }
      for (const [subtask, labelOf] of readers) {
        const label = labelOf(at);
        if (label !== undefined) row.labels[subtask] = label;
      }
      // A row that is never scored can do without its id.
      if (ids) row.id = isLabelled(row) ? cells.id(ids, at) : cells.soundId(ids, at);
      if (partColumn && row.split === "test" && isLabelled(row)) row.part = cells.part(partColumn, at);
      return row;
    });
  });
}
