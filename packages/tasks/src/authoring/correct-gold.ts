import { isAskedIn, type LabelledItem } from "@stancebench/core/item";
import type { Subtask, Task } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { namedIdColumn, readId } from "@stancebench/formats/predictions/id-column";
import { isBareLabelName, nameKey } from "@stancebench/formats/predictions/names";
import { quoted } from "@stancebench/formats/refused";
import type { Column } from "@stancebench/formats/table/table";
import { BadTable, type Cells } from "../loaders/cells";
import { scoringFindings } from "./checks/scoring";
import { readSourceTables } from "./source-tables";
import { contentKey, groupedBy, TABLE_LIMITS, textKey } from "./task-data";

const UNSCORED = "(unscored)";

export interface GoldChange {
  id: string;
  sourceId?: string;
  subtask: string;
  /** Absent where the item was not scored before. */
  from?: string;
  /** Absent where it is no longer scored. */
  to?: string;
}

export interface GoldCorrection {
  items: LabelledItem[];
  changes: GoldChange[];
  warnings: string[];
}

/** From a row to the items that it could be. */
type Finder = (row: number) => LabelledItem[];

/** Of these columns, the one with the most cells that pass. */
function fullest(columns: readonly Column[], passes: (cell: string) => boolean): Column | undefined {
  const hits = columns.map(({ values }) => values.filter((cell) => cell && passes(cell)).length);
  const most = Math.max(0, ...hits);
  return most > 0 ? columns[hits.indexOf(most)] : undefined;
}

/**
 * By id where a column's name says that it holds ids, and by text otherwise: an unnamed column of small numbers may be a
 * mere row index. A text beside an id must be that item's, since the ids of another split may look the same.
 */
function finderOf(cells: Cells, columns: readonly Column[], items: readonly LabelledItem[]): Finder {
  const byId = groupedBy(items, ({ id }) => id);
  for (const item of items) if (item.sourceId) byId.set(item.sourceId, [item]);
  const named = namedIdColumn(cells.table);
  const candidates = named ? [named] : columns.filter(({ name }) => /id$/.test(nameKey(name)));
  const ids = fullest(candidates, (cell) => byId.has(readId(cell)));
  const known = new Set(items.map(({ text }) => textKey(text)));
  const texts =
    fullest(columns, (cell) => known.has(textKey(cell.trim()))) ??
    columns.find(({ name }) => /^(text|tweet)$/.test(nameKey(name)));
  if (ids) {
    const fits = (row: number) => (item: LabelledItem) =>
      !texts || textKey(cells.text(texts, row)) === textKey(item.text);
    return (row) => (byId.get(cells.soundId(ids, row)) ?? []).filter(fits(row));
  }
  if (!texts)
    throw new BadTable(`No column of ${cells.name} holds this split's ids or texts. Add a column called "id".`);
  const knownClaims = new Set(items.map(({ fields }) => textKey(fields.claim ?? "")));
  const claims = fullest(columns, (cell) => knownClaims.has(textKey(cell.trim())));
  const byContent = groupedBy(items, (item) => (claims ? contentKey(item) : textKey(item.text)));
  return (row) =>
    byContent.get(contentKey({ text: cells.text(texts, row), fields: { claim: cells.text(claims, row) } })) ?? [];
}

function labelColumnOf(cells: Cells, task: Task, { id, title }: Subtask): Column | undefined {
  const bare = task.subtasks.length === 1 ? cells.table.columns.filter(({ name }) => isBareLabelName(name)) : [];
  return cells.find(id) ?? cells.find(title) ?? (bare.length === 1 ? bare[0] : undefined);
}

/** The label that the table gives each item that it names. */
function givenLabels(
  cells: Cells,
  column: Column,
  subtask: Subtask,
  found: readonly LabelledItem[][],
): Map<LabelledItem, string | undefined> {
  const readLabel = cells.labels(column, subtask);
  const isDropped = (row: number): boolean => cells.text(column, row).toLowerCase() === UNSCORED;
  const rowsOf = new Map<LabelledItem, number[]>();
  for (const [row, [first]] of found.entries()) {
    if (!first || !isAskedIn(subtask, first) || !(isDropped(row) || readLabel(row))) continue;
    if (rowsOf.has(first)) rowsOf.get(first)!.push(row);
    else rowsOf.set(first, [row]);
  }
  const sorted = (labels: (string | undefined)[]): string => JSON.stringify(labels.toSorted());
  const given = new Map<LabelledItem, string | undefined>();
  for (const rows of rowsOf.values()) {
    const items = found[rows[0]!]!;
    const labels = rows.map((row) => (isDropped(row) ? undefined : readLabel(row)));
    // Copies of one text cannot be told apart, which does no harm while their labels stay as they were.
    if (sorted(labels) === sorted(items.map((item) => item.labels[subtask.id]))) continue;
    if (new Set(labels).size > 1) {
      throw cells.fault(
        rows.at(-1)!,
        `an earlier row gives this item another ${subtask.id} label. Keep one row for each item, with its id.`,
      );
    }
    if (items.length > rows.length)
      throw cells.fault(
        rows[0]!,
        `${items.length} items have this text. Name the one that you mean by its released id.`,
      );
    for (const item of items) given.set(item, labels[0]);
  }
  return given;
}

/**
 * One split with the labels of an organiser's table, which may be the whole first table or just the rows that change.
 * An empty label changes nothing, and `(unscored)` takes an item out of the scoring. Ids, texts, order and parts stay, so
 * every submission can be scored again.
 */
export async function correctGold(
  task: Task,
  items: readonly LabelledItem[],
  file: NamedBytes,
): Promise<GoldCorrection> {
  const cells = (await readSourceTables([file], TABLE_LIMITS))[0]!;
  const columns = task.subtasks.flatMap((subtask) => {
    const column = labelColumnOf(cells, task, subtask);
    return column ? { subtask, column } : [];
  });
  if (columns.length === 0) throw new BadTable(cells.lacks(task.subtasks.map(({ id }) => id)));
  const others = cells.table.columns.filter((other) => !columns.some(({ column }) => column === other));
  const find = finderOf(cells, others, items);
  const found = columns[0]!.column.values.map((_, row) => find(row));
  const strangers = found.flatMap((own, row) => (own.length === 0 ? row : []));
  if (strangers.length === found.length)
    throw new BadTable(`No row of ${cells.name} has the id and text of an item of this split.`);

  const given = columns.map(({ subtask, column }) => [subtask.id, givenLabels(cells, column, subtask, found)] as const);
  const hasParts = items.some(({ part }) => part);
  const changes: GoldChange[] = [];
  const corrected = items.map((item) => {
    const { id, sourceId } = item;
    const own = given.flatMap(([subtask, labels]) =>
      labels.has(item) && labels.get(item) !== item.labels[subtask]
        ? { id, sourceId, subtask, from: item.labels[subtask], to: labels.get(item) }
        : [],
    );
    if (own.length === 0) return item;
    changes.push(...own);
    const labels = { ...item.labels };
    for (const { subtask, to } of own) {
      if (to === undefined) delete labels[subtask];
      else labels[subtask] = to;
    }
    return { ...item, labels, ...(hasParts && { part: item.part ?? ("private" as const) }) };
  });
  const [fault] = await scoringFindings({
    task: { ...task, splits: ["the split"] },
    splits: { "the split": corrected },
  });
  if (fault) throw new BadTable(`The correction cannot be used: ${fault.message}`);
  const example = `such as line ${cells.lineOf(strangers[0] ?? 0)} of ${quoted(file.name)}`;
  const warnings =
    strangers.length > 0
      ? [
          `${counted(strangers.length, "row names", "rows name")} no item of this split, ${example}. Such rows change nothing.`,
        ]
      : [];
  return { items: corrected, changes, warnings };
}
