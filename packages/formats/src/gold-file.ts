import { sealGold } from "@stancebench/core/gold";
import type { Metric } from "@stancebench/core/metrics/definition";
import type { Problem, Refusal } from "@stancebench/core/problem";
import type { Report } from "@stancebench/core/report";
import { scorePredictions } from "@stancebench/core/score";
import type { Task } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { type NamedBytes, UNDECODABLE } from "./bytes";
import { goldWarnings } from "./gold-warnings";
import { labelsOf, spellingsIn } from "./label-set";
import { type Limits, MAX_LABELS } from "./limits";
import { findLabel, parseMetricText } from "./metric-text";
import type { ReadOptions } from "./options";
import { describeColumns } from "./predictions/columns";
import { expectationsOf, indexIds, type TaskSplit } from "./predictions/expectation";
import { namedIdColumn, readId } from "./predictions/id-column";
import { labelKey, UNKNOWN } from "./predictions/labels";
import { type LabelLines, lineCountProblems, sheetOfLines } from "./predictions/line-files";
import { matchRows } from "./predictions/match";
import { idNameRank, isBareLabelName, nameKey } from "./predictions/names";
import { type Accepted, acceptMatches, readPredictions } from "./predictions/read";
import { looksRounded } from "./predictions/rounded-ids";
import { targetsOf } from "./predictions/targets";
import { fileName, orRefusal, quoted, Refused, tooLarge } from "./refused";
import { readTable, tablesIn } from "./table/read";
import { type Column, KEY_COLUMN, rowCount, type Table } from "./table/table";
import { unpack } from "./unpack";

export interface GoldFileRequest {
  gold: NamedBytes;
  /** The gold file's label column, where its name does not give it away. */
  goldColumn?: string;
  /** As people type it: a name such as `macro_f1`, or `f1:LABEL[,LABEL]`. */
  metric: string;
  files: NamedBytes[];
  options?: ReadOptions;
  limits: Limits;
}

const GOLD_NAMES = /^(gold|goldlabels?|truelabel|truth|ytrue|labels?|class|stance)$/;

/** The gold as a split, with what is doubtful in it. */
interface ReadGold {
  split: TaskSplit;
  warnings: Problem[];
}

function labelColumnOf(table: Table, idColumn: Column, chosen: string | undefined): Column {
  const others = table.columns.filter(
    (column) => column !== idColumn && column.name !== "" && column.name !== KEY_COLUMN,
  );
  const named = others.filter(({ name }) =>
    chosen ? nameKey(name) === nameKey(chosen) : GOLD_NAMES.test(nameKey(name)),
  );
  const candidates =
    named.length > 0 || chosen ? named : others.filter(({ name }) => !/^(text|tweet)$/.test(nameKey(name)));
  if (candidates.length === 1) return candidates[0]!;
  const message = `The gold file ${fileName(table.file)} has the columns ${describeColumns(table.columns)}. Say which one holds the labels (--gold-column NAME).`;
  throw new Refused("ambiguous-column", message, { file: table.file });
}

function parseMetric(text: string, labels: readonly string[]): Metric {
  const common = { id: text, title: text, description: "", perGroup: false };
  const typed = parseMetricText(text);
  if (typed.kind !== "f1") return { ...common, ...typed };
  const chosen = typed.labels.map((name) => findLabel(name, labels, "The gold file"));
  return { ...common, kind: "f1", labels: [...new Set(chosen)] };
}

/** A column's labels, sorted, and each spelling's place among them. A blank row has no place and is not scored. */
function labelsIn(
  file: string,
  { values, lines }: Column,
): { labels: string[]; places: Map<string | undefined, number> } {
  const spellings = spellingsIn(values);
  if (spellings.length > MAX_LABELS) throw tooLarge(file, counted(MAX_LABELS, "distinct label"));
  if (spellings.length === 0) throw new Refused("empty", `The gold file ${fileName(file)} has no labels.`, { file });
  const garbled = spellings.find((cell) => cell.includes(UNDECODABLE));
  if (garbled) {
    throw new Refused(
      "unreadable",
      `The gold file ${fileName(file)} has labels that are not UTF-8. Save it as UTF-8.`,
      { file, line: lines[values.indexOf(garbled)] },
    );
  }
  const labels = labelsOf(spellings);
  const keys = labels.map(labelKey);
  return { labels, places: new Map(spellings.map((cell) => [cell, keys.indexOf(labelKey(cell))])) };
}

function splitOf(file: string, allIds: string[], column: Column, metric: string): ReadGold {
  const { labels, places } = labelsIn(file, column);
  const scored = { ids: [] as string[], labels: [] as number[], fields: {}, unscoredIds: [] as string[] };
  allIds.forEach((id, row) => {
    const place = places.get(column.values[row]);
    if (place === undefined) scored.unscoredIds.push(id);
    else if (id === "")
      throw new Refused(
        "missing-ids",
        `Line ${column.lines[row]} of the gold file ${fileName(file)} has a label but no id.`,
        { file, line: column.lines[row] },
      );
    else if (looksRounded(id))
      throw new Refused(
        "rounded-ids",
        `A spreadsheet has rounded the id on line ${column.lines[row]} of the gold file ${fileName(file)} to ${id}. Keep the id column as text.`,
        { file, line: column.lines[row] },
      );
    else {
      scored.ids.push(id);
      scored.labels.push(place);
    }
  });
  const { positions } = indexIds(scored);
  const isLast = (_: unknown, at: number): boolean => positions.get(scored.ids[at]!) === at;
  const repeats = positions.size < scored.ids.length;
  const torn = repeats
    ? scored.ids.find((id, at) => scored.labels[at] !== scored.labels[positions.get(id)!])
    : undefined;
  if (torn !== undefined) {
    const line = column.lines[allIds.lastIndexOf(torn)];
    throw new Refused(
      "conflicting-labels",
      `The gold file ${fileName(file)} gives id ${quoted(torn)} two different labels, one on line ${line}. Keep one row for each id.`,
      { file, line },
    );
  }
  const subtask = {
    id: "label",
    title: column.name,
    description: "",
    labels,
    aliases: {},
    unit: "item" as const,
    metrics: [parseMetric(metric, labels)],
  };
  const task: Task = {
    id: "custom",
    title: file,
    summary: "",
    description: "",
    sample: false,
    splits: ["gold"],
    predictionFormat: { kind: "table" },
    resampling: {},
    slices: [],
    subtasks: [subtask],
  };
  const label = repeats ? { ...scored, ids: scored.ids.filter(isLast), labels: scored.labels.filter(isLast) } : scored;
  return {
    split: { task, gold: sealGold(task, "gold", { label }) },
    warnings: goldWarnings(file, column, labels, places),
  };
}

/** A lone column, whose first line is a label unless `isHeader`. */
function linesOf({ file, columns }: Table, isHeader: boolean): LabelLines {
  const { name, values, lines } = columns[0]!;
  const labels = values.map((cell) => cell ?? "");
  return isHeader
    ? { file, labels, lines }
    : { file, labels: [name, ...labels], lines: [Math.max(1, (lines[0] ?? 2) - 1), ...lines] };
}

/** R calls an unnamed column `x` or `V1`. */
function isGoldHeader({ name, values }: Column, chosen: string | undefined): boolean {
  const isUsual = GOLD_NAMES.test(nameKey(name)) || isBareLabelName(name) || /^(x|V1)$/.test(name);
  return name === chosen || (isUsual && !spellingsIn(values).some((cell) => labelKey(cell) === labelKey(name)));
}

/** Both files have one label a line, and are matched by position. */
async function readByPosition(request: GoldFileRequest): Promise<[ReadGold, Accepted | Refusal]> {
  const { gold, goldColumn, files, metric, options = {}, limits } = request;
  // No row may be passed over as a title, whatever it says.
  const everyRow = { limits, isKnownColumn: () => false };
  const goldTable = await readTable(gold, everyRow);
  const goldLines = linesOf(goldTable, isGoldHeader(goldTable.columns[0]!, goldColumn));
  const ids = goldLines.labels.map((_, at) => String(at + 1));
  const read = splitOf(gold.name, ids, sheetOfLines(goldLines, ids).columns[1]!, metric);
  const unpacked = await unpack(files, limits);
  const tables = unpacked.length === 1 ? await tablesIn(unpacked[0]!, everyRow) : [];
  const [table, ...more] = tables.filter(({ columns }) => columns.length > 0);
  if (unpacked.length < 2 && !table) throw new Refused("empty", "The file holds no predictions: it has no rows.");
  if (table?.columns.length !== 1 || more.length > 0)
    throw new Refused("ambiguous-file", "The gold file has no ids, so give one file with one label a line.");
  const target = targetsOf(expectationsOf(read.split, false), options).open[0]!;
  // A spare first line is a header only if it cannot be an answer: dropping an answer would shift every row.
  const lines = linesOf(table, rowCount(table) === ids.length && target.readLabel(table.columns[0]!.name) === UNKNOWN);
  const problems = lineCountProblems(lines, ids.length);
  if (problems.length > 0) return [read, { problems }];
  const sheet = sheetOfLines(lines, ids);
  return [read, acceptMatches([matchRows({ target, sheet, labels: sheet.columns[1]! })], read.split)];
}

async function readBoth(request: GoldFileRequest): Promise<[ReadGold, Accepted | Refusal]> {
  const { gold, goldColumn, metric, files, options, limits } = request;
  const isKnownColumn = (name: string): boolean =>
    idNameRank(name) >= 0 || GOLD_NAMES.test(nameKey(name)) || name === goldColumn;
  const table = await readTable(gold, { limits, isKnownColumn });
  if (table.columns.length === 1) return readByPosition(request);
  const idColumn = namedIdColumn(table);
  if (!idColumn) {
    const message = `The gold file ${fileName(table.file)} has no "id" column: it has ${describeColumns(table.columns)}. Add one, or give just one label a line.`;
    throw new Refused("no-id-column", message, { file: table.file });
  }
  const read = splitOf(table.file, idColumn.values.map(readId), labelColumnOf(table, idColumn, goldColumn), metric);
  return [read, await readPredictions({ ...read.split, files, options, limits })];
}

/** Scores predictions against a user's own gold file, as a task with the one subtask `label`. */
export function scoreAgainstGoldFile(
  request: GoldFileRequest,
): Promise<(TaskSplit & Accepted & { report: Report }) | Refusal> {
  return orRefusal(async () => {
    const [{ split, warnings: doubts }, read] = await readBoth(request);
    if ("problems" in read) return read;
    const warnings = [...doubts, ...read.warnings];
    return {
      ...split,
      ...read,
      warnings,
      report: scorePredictions(split.task, split.gold, read.predictions, warnings),
    };
  });
}
