import { isAskedIn, isLabelled } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { quoted } from "@stancebench/formats/refused";
import { type Finding, findingOf } from "../findings";
import { labelCounts } from "../outline";
import { groupedBy, type TaskData } from "../task-data";
import type { PlaceOf } from "./duplicates";

/** A label with fewer rows than this, in a task of a fair size, may be a typing error. */
const FEW_ROWS = 3;
const FAIR_SIZE = 100;
const FAIR_GROUP = 20;

function rareLabels({ splits }: TaskData, subtask: Subtask, placeOf: PlaceOf): Finding[] {
  const all = Object.values(splits).flat();
  const totals = labelCounts(subtask, all);
  const bySplit = Object.entries(splits).map(([split, items]) => ({ split, counts: labelCounts(subtask, items) }));
  const rare = subtask.labels.flatMap((label, at) => {
    const lacking = bySplit.filter(({ counts }) => counts[at] === 0 && counts.some((count) => count > 0));
    const isRare = lacking.length > 0 || (totals[at]! < FEW_ROWS && all.length >= FAIR_SIZE);
    return isRare ? { label, rows: totals[at]!, lacking: lacking.map(({ split }) => split) } : [];
  });
  const message = `${counted(rare.length, "label")} of ${subtask.id} ${rare.length === 1 ? "is" : "are"} rare, or missing from a split. A misspelt label counts as a class of its own: correct it, or make it an alias.`;
  return findingOf(
    rare,
    { severity: "warning", code: "rare-label", choice: "labels", message },
    ({ label, rows, lacking }) => {
      const first = all.find(({ labels }) => labels[subtask.id] === label);
      return `${quoted(label)}: ${counted(rows, "row")}${lacking.length > 0 ? `, none in ${lacking.join(" or ")}` : ""}${first ? `, such as ${placeOf(first)}` : ""}`;
    },
  );
}

/** A row with no text and a label of its own is a total or a note, and would add a class. */
function strayRows({ task, splits }: TaskData, placeOf: PlaceOf): Finding[] {
  const all = Object.values(splits).flat();
  const empty = all.filter(({ text }) => text === "");
  if (empty.length === all.length)
    return [{ severity: "error", code: "empty-texts", choice: "textColumn", message: "No row has any text." }];
  const stray = task.subtasks.flatMap((subtask) => {
    const counts = labelCounts(subtask, all);
    return empty.filter(({ labels }) => counts[subtask.labels.indexOf(labels[subtask.id]!)] === 1);
  });
  const message = "A row with no text has a label that no other row has. If it is a total or a note, remove it.";
  return findingOf([...new Set(stray)], { severity: "error", code: "stray-row", message }, placeOf);
}

/** A group of one row weighs as much in the mean as all of a large one. It is most likely a damaged cell. */
function strayGroups({ task, splits }: TaskData, field: string, placeOf: PlaceOf): Finding[] {
  const groups = [
    ...groupedBy(Object.values(splits).flat().filter(isLabelled), ({ fields }) => fields[field]!).values(),
  ];
  const median = groups.map(({ length }) => length).sort((a, b) => a - b)[groups.length >> 1] ?? 0;
  const lone = new Set(groups.flatMap((items) => (items.length === 1 && median >= FAIR_GROUP ? items : [])));
  const scored = task.splits.flatMap((split) =>
    split === "train" ? [] : splits[split]!.filter((item) => lone.has(item)),
  );
  const message = `${counted(scored.length, "row has", "rows have")} a ${field} that no other row has, and would count as a whole ${field} in the average. Correct or remove such rows.`;
  return findingOf(
    scored,
    { severity: "error", code: "stray-group", message },
    (item) => `${placeOf(item)}: ${quoted(item.fields[field]!)}`,
  );
}

/** Stray rows and groups, rare labels, rows with no label, and rows with no text. */
export function labelFindings(data: TaskData, placeOf: PlaceOf): Finding[] {
  const { task, splits } = data;
  const bySplit = task.splits.flatMap((split) => {
    const items = splits[split]!;
    const empty = items.filter(({ text }) => text === "");
    const unlabelled = (items.some(isLabelled) ? task.subtasks : []).flatMap((subtask) => {
      const blank = items.filter((item) => isAskedIn(subtask, item) && item.labels[subtask.id] === undefined);
      const message = `${counted(blank.length, "row")} of ${split} ${blank.length === 1 ? "has" : "have"} no ${subtask.id} label, and will be released but not scored. Empty cells, NA, N/A and null mean no label, unless you list them as labels.`;
      return findingOf(blank, { severity: "warning", code: "unlabelled-rows", message }, placeOf);
    });
    const message = `${counted(empty.length, "row")} of ${split} ${empty.length === 1 ? "has" : "have"} no text.`;
    return [...unlabelled, ...findingOf(empty, { severity: "warning", code: "empty-texts", message }, placeOf)];
  });
  const groups = new Set(task.subtasks.flatMap(({ groupBy }) => groupBy ?? []));
  return [
    ...strayRows(data, placeOf),
    ...[...groups].flatMap((field) => strayGroups(data, field, placeOf)),
    ...task.subtasks.flatMap((subtask) => rareLabels(data, subtask, placeOf)),
    ...bySplit,
  ];
}
