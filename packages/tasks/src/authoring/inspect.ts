import { labelsOf, spellingsIn } from "@stancebench/formats/label-set";
import { isMissing } from "@stancebench/formats/predictions/labels";
import { idNameRank, nameKey } from "@stancebench/formats/predictions/names";
import { type Column, rowCount } from "@stancebench/formats/table/table";
import * as z from "zod";
import { MAX_TASK_LABELS } from "../contradictions";
import type { Cells } from "../loaders/cells";
import { ROLES, type Role } from "./choices";
import { isIndexOfIds } from "./index-column";
import { splitNamed } from "./split-names";

const PREVIEW_ROWS = 4;
const PREVIEW_LENGTH = 160;
const SAMPLED_ROWS = 1000;
export const TEXT_NAMES = /^(text|tweet|tweettext|fulltext|body|sentence|post|comment|content|review|message)$/;
const LABEL_NAMES = /^(stance|premise|veracity|sentiment|labels?|class|category|gold|goldlabel)$/;
const CLAIM_NAMES = /^(claim|target|topic|headline)$/;

const columnSummarySchema = z.object({
  name: z.string(),
  /** The first cells, cut short. */
  preview: z.array(z.string()),
  /** Its values over all the tables, where they are few enough to be labels. */
  labels: z.array(z.string()).optional(),
});

export const inspectionSchema = z.object({
  tables: z.array(z.object({ file: z.string(), rows: z.int(), role: z.enum(ROLES) })),
  columns: z.array(columnSummarySchema),
  /** What the columns' names and contents suggest. */
  suggested: z.object({
    idColumn: z.string().optional(),
    textColumn: z.string().optional(),
    claimColumn: z.string().optional(),
    splitColumn: z.string().optional(),
    labelColumns: z.array(z.string()),
  }),
});

export type Inspection = z.infer<typeof inspectionSchema>;
type ColumnSummary = z.infer<typeof columnSummarySchema>;

/** Files of one data set often disagree on this column's name, as `Tweet` and `text` do. */
export function onlyTextColumn({ table }: Cells): Column | undefined {
  const named = table.columns.filter(({ name }) => TEXT_NAMES.test(nameKey(name)));
  return named.length === 1 ? named[0] : undefined;
}

/** Stops early in a column of texts. */
function fewLabels(columns: readonly Column[]): string[] | undefined {
  const spellings = new Set<string | undefined>();
  for (const { values } of columns) {
    for (const cell of values) if (spellings.add(cell).size > 10 * MAX_TASK_LABELS) return undefined;
  }
  const labels = labelsOf(spellingsIn([...spellings]));
  return labels.length <= MAX_TASK_LABELS && labels.every(({ length }) => length <= PREVIEW_LENGTH)
    ? labels
    : undefined;
}

function summaryOf(columns: readonly Column[]): ColumnSummary {
  const { name, values } = columns[0]!;
  const preview = values.slice(0, PREVIEW_ROWS).map((cell = "") => cell.slice(0, PREVIEW_LENGTH).toWellFormed());
  return { name, preview, labels: fewLabels(columns) };
}

function meanLength({ values }: Column): number {
  const sample = values.slice(0, SAMPLED_ROWS);
  return sample.reduce((sum, cell = "") => sum + cell.length, 0) / sample.length;
}

/** A lone table is to be divided whatever its name. Among several, `train.csv` says what it is. */
function roleOf({ table }: Cells, labelColumns: readonly string[], isAlone: boolean): Role {
  if (isAlone) return "mixed";
  const keys = labelColumns.map(nameKey);
  const labels = table.columns.filter(({ name }) => keys.includes(nameKey(name)));
  if (keys.length > 0 && labels.every(({ values }) => values.every((cell = "") => isMissing(cell)))) return "unscored";
  const named = new Set(table.file.split(/[^a-z]+/i).flatMap((word) => splitNamed(word) ?? []));
  return named.size === 1 ? [...named][0]! : "mixed";
}

/** What an organiser needs to see of some tables in order to choose their columns. */
export function inspectTables(tables: readonly Cells[]): Inspection {
  const byName = new Map<string, Column[]>();
  for (const cells of tables) {
    const texts = onlyTextColumn(cells);
    for (const column of cells.table.columns) {
      const key = column === texts ? "text" : nameKey(column.name) || column.name;
      if (key) byName.set(key, [...(byName.get(key) ?? []), column]);
    }
  }
  const columns = [...byName.values()].map(summaryOf);
  const named = (pattern: RegExp): ColumnSummary[] => columns.filter(({ name }) => pattern.test(nameKey(name)));
  const ids = columns.filter(({ name }) => /id$|idstr$/.test(nameKey(name)) && idNameRank(name) >= 0);
  const namedIds = ids
    .sort((a, b) => idNameRank(a.name) - idNameRank(b.name))
    .find(({ name }) => nameKey(name) !== "threadid");
  const idColumn =
    namedIds ?? [...byName.values()].find((own) => own.length === tables.length && isIndexOfIds(own))?.[0];
  const labelColumns = named(LABEL_NAMES).flatMap(({ name, labels = [] }) => (labels.length > 1 ? name : []));
  // A `target` of numbers is a label column, as on Kaggle.
  const claim = named(CLAIM_NAMES).find(({ preview }) => preview.some((cell) => /\p{L}/u.test(cell)));
  const split = columns.find(
    ({ name, labels = [] }) =>
      /^(split|set|subset|partition)$/.test(nameKey(name)) || (labels.length > 1 && labels.every(splitNamed)),
  );
  const taken = [idColumn?.name, claim?.name, ...labelColumns];
  const others = [...byName.values()].map(([first]) => first!).filter(({ name }) => !taken.includes(name));
  const text = named(TEXT_NAMES)[0] ?? others.sort((a, b) => meanLength(b) - meanLength(a))[0];
  return {
    tables: tables.map((cells) => ({
      file: cells.table.file,
      rows: rowCount(cells.table),
      role: roleOf(cells, labelColumns, tables.length === 1),
    })),
    columns,
    suggested: {
      idColumn: idColumn?.name,
      textColumn: text?.name,
      claimColumn: claim?.name,
      splitColumn: split?.name,
      labelColumns,
    },
  };
}
