import { listed } from "@stancebench/core/wording";
import type { ReadOptions } from "../options";
import { fileName, quoted, Refused } from "../refused";
import type { Column } from "../table/table";
import { BLANK, labelKey, labelReader, UNKNOWN } from "./labels";
import { isBareLabelName, isLabelNameOf, nameKey } from "./names";
import type { Sheet, Source, Target } from "./source";

const SHOWN_NAMES = 12;

export function columnNames(columns: readonly Column[]): string[] {
  return columns
    .map(({ name }) => name)
    .filter((name) => name !== "")
    .slice(0, SHOWN_NAMES);
}

export function describeColumns(columns: readonly Column[]): string {
  return listed(columnNames(columns).map((name) => quoted(name)));
}

export function isFilled({ values }: Column, target: Target): boolean {
  return values.some((cell) => cell !== undefined && target.readLabel(cell) !== BLANK);
}

export function ambiguousColumn(sheet: Sheet, columns: readonly Column[], cause: string, subtask: string): Refused {
  const example = `${subtask}=${columns.at(-1)!.name.slice(0, 60)}`;
  return new Refused(
    "ambiguous-column",
    `${cause} Say which column holds your predictions (such as --column ${/^[\w=.-]+$/.test(example) ? example : quoted(example)}), or remove the gold labels from the file.`,
    { file: sheet.file, choice: { option: "column", values: columnNames(columns) } },
  );
}

/** The share of a column's values that are the subtask's labels, on the rows that it scores. */
function fitOf(sheet: Sheet, { values }: Column, { positions, readLabel }: Target): number {
  let known = 0;
  let filled = 0;
  values.forEach((cell, row) => {
    const label = cell !== undefined && positions.has(sheet.ids[row]!) ? readLabel(cell) : BLANK;
    if (label !== BLANK) filled++;
    if (label >= 0) known++;
  });
  return filled === 0 ? 0 : known / filled;
}

/** Which subtask a column called `label` or `pred` is for. */
function targetOfBareColumn(
  sheet: Sheet,
  column: Column,
  targets: readonly Target[],
  { labelMap = {} }: ReadOptions,
): Target {
  const mapped = targets.filter(({ subtask }) =>
    Object.values(labelMap)
      .map(labelReader(subtask))
      .some((label) => label >= 0),
  );
  const choices = mapped.length > 0 ? mapped : targets;
  if (choices.length === 1) return choices[0]!;
  const fits = choices.map((target) => fitOf(sheet, column, target));
  const spellings = [...new Set(column.values)]
    .slice(0, 1000)
    .map((cell) => labelKey(cell ?? ""))
    .filter((key) => key !== "");
  const numeric = spellings.every((key) => /^-?\d+$/.test(key));
  // Most of the words fitting means a few typing errors. Most of the numbers fitting may mean another subtask's codes.
  const fitting = choices.filter((_, at) => (numeric ? fits[at] === 1 : fits[at]! > 0.5));
  const whole = fitting.filter((target) => fits[choices.indexOf(target)] === 1);
  if (whole.length === 1) return whole[0]!;
  if (fitting.length === 1 && sharesNoLabels(column, fitting[0]!, choices)) return fitting[0]!;
  const where = `Column ${quoted(column.name)} of ${fileName(sheet.file)}`;
  if (numeric && fitting.length === 0) {
    throw new Refused(
      "needs-label-map",
      `${where} holds numbers that are not the labels of any subtask. Say what they mean with a label map (--label-map NUMBER=LABEL,…).`,
      {
        file: sheet.file,
        choice: { option: "labelMap", values: [...new Set(spellings)].sort().slice(0, SHOWN_NAMES) },
      },
    );
  }
  const ids = choices.map(({ subtask }) => subtask.id);
  throw new Refused(
    "ambiguous-subtask",
    `${where} does not hold the labels of just one subtask. Name the subtask (--subtask ${ids.join("|")}), or give each one a column with its name.`,
    { file: sheet.file, choice: { option: "subtask", values: ids } },
  );
}

/** False where one column mixes the labels of two subtasks. */
function sharesNoLabels({ values }: Column, target: Target, targets: readonly Target[]): boolean {
  const strangers = values.filter((cell) => cell !== undefined && target.readLabel(cell) === UNKNOWN);
  return !targets.some(
    (other) => other !== target && strangers.length > 0 && strangers.every((cell) => other.readLabel(cell!) >= 0),
  );
}

function chosenSources(sheet: Sheet, targets: readonly Target[], chosen: Record<string, string>): Source[] {
  return targets.flatMap((target) => {
    const name = chosen[target.subtask.id]!;
    const exact = sheet.columns.filter((column) => column.name === name);
    const matches = exact.length > 0 ? exact : sheet.columns.filter((column) => nameKey(column.name) === nameKey(name));
    if (matches.length > 1)
      throw ambiguousColumn(sheet, matches, `${quoted(name)} could be ${describeColumns(matches)}.`, target.subtask.id);
    return matches.map((labels) => ({ target, sheet, labels }));
  });
}

/** The subtasks that a table enters, each with its column. Nothing is guessed where two columns could be meant. */
export function sourcesIn(
  sheet: Sheet,
  targets: readonly Target[],
  all: readonly Target[],
  options: ReadOptions,
): Source[] {
  if (options.columns) return chosenSources(sheet, targets, options.columns);
  const others = sheet.columns.filter((column) => column !== sheet.idColumn);
  // Beside a subtask `stance_2`, that column is no second copy of `stance`.
  const isAnothers = ({ name }: Column, target: Target): boolean =>
    all.some((other) => other !== target && nameKey(other.subtask.id) === nameKey(name));
  const named = targets.flatMap((target) =>
    others
      .filter((column) => isLabelNameOf(target.subtask, column.name) && !isAnothers(column, target))
      .filter((column) => isFilled(column, target))
      .map((labels) => ({ target, sheet, labels })),
  );
  const bareNamed = others.filter(
    (column) =>
      isBareLabelName(column.name) &&
      !all.some(({ subtask }) => isLabelNameOf(subtask, column.name)) &&
      isFilled(column, targets[0]!),
  );
  if (bareNamed.length === 1 && named.length === 0) {
    return [{ target: targetOfBareColumn(sheet, bareNamed[0]!, targets, options), sheet, labels: bareNamed[0]! }];
  }
  if (bareNamed.length === 0 && new Set(named.map(({ target }) => target)).size === named.length) return named;
  const rivals = [...named.map(({ labels }) => labels), ...bareNamed];
  const likeliest = targets.toSorted((a, b) => fitOf(sheet, rivals.at(-1)!, b) - fitOf(sheet, rivals.at(-1)!, a))[0]!;
  const cause = `${fileName(sheet.file)} has several columns that could be the predictions: ${describeColumns(rivals)}.`;
  throw ambiguousColumn(sheet, rivals, cause, likeliest.subtask.id);
}
