import type { Problem } from "@stancebench/core/problem";
import { fileName, quoted } from "../refused";
import type { Column } from "../table/table";
import { ambiguousColumn, describeColumns } from "./columns";
import { BLANK } from "./labels";
import { type Match, matchRows } from "./match";
import { isConfidenceNameOf, nameKey } from "./names";
import type { Target } from "./source";

function equalsGold({ source, predictions }: Match): boolean {
  return source.target.gold?.labels.every((label, position) => predictions.labels[position] === label) ?? false;
}

/** Labels of this subtask, or small numbers that could stand for them. */
function couldBePredictions(column: Column, target: Target): boolean {
  const { subtask, readLabel, gold } = target;
  const name = nameKey(column.name);
  const isRowIndex = /^(unnamed\d*|index|key|)$/.test(name);
  const isField = Object.keys(gold!.fields).some((field) => nameKey(field) === name);
  if (isRowIndex || isField || isConfidenceNameOf(subtask, column.name) || name.endsWith("confidence")) return false;
  const spellings = [...new Set(column.values)].filter(
    (cell) => cell !== undefined && readLabel(cell) !== BLANK,
  ) as string[];
  const areLabels = spellings.length > 0 && spellings.every((cell) => readLabel(cell) >= 0);
  const areCodes =
    spellings.length > 1 &&
    spellings.length <= subtask.labels.length &&
    spellings.every((cell) => /^\s*-?\d(\.0)?\s*$/.test(cell));
  return areLabels || areCodes;
}

/** Refuses a column that is the gold while another looks like predictions: the gold was probably left in by accident. */
export function refuseLeftoverGold(match: Match, all: readonly Target[]): void {
  const { sheet, labels, target } = match.source;
  // An answer.json has no room for a leftover column.
  if (!equalsGold(match) || labels.name === target.subtask.answerKey) return;
  const rivals = sheet.columns.flatMap((column) => {
    if (column === labels || column === sheet.idColumn) return [];
    const fitting = all.filter((other) => couldBePredictions(column, other));
    const isGold = fitting.some((other) => equalsGold(matchRows({ target: other, sheet, labels: column })));
    const likeliest = fitting.find(({ subtask }) => nameKey(subtask.id) === nameKey(column.name)) ?? fitting[0];
    return isGold || !likeliest ? [] : [{ column, subtask: likeliest.subtask.id }];
  });
  if (rivals.length === 0) return;
  const columns = rivals.map(({ column }) => column);
  const cause = `Column ${quoted(labels.name)} of ${fileName(sheet.file)} is the same as the gold labels, while ${describeColumns(columns)} could be predictions.`;
  throw ambiguousColumn(sheet, [labels, ...columns], cause, rivals.at(-1)!.subtask);
}

export function equalsGoldWarnings(match: Match): Problem[] {
  if (!equalsGold(match)) return [];
  const { target, labels, sheet } = match.source;
  const message = `Every ${target.subtask.id} label is right. Check that ${quoted(labels.name)} holds predictions and not the gold.`;
  return [{ code: "equals-gold", message, subtask: target.subtask.id, file: sheet.file }];
}
