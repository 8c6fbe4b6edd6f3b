import type { SubtaskPredictions } from "@stancebench/core/predictions";
import { fileName, Refused } from "../refused";
import type { Column } from "../table/table";
import { describeColumns } from "./columns";
import { Findings } from "./findings";
import { BLANK, labelKey, readConfidence, UNKNOWN } from "./labels";
import { isConfidenceNameOf } from "./names";
import type { Source } from "./source";

const UNSEEN = -3;
const KEPT_SPELLINGS = 30;

/** One subtask's rows set against the ids that it needs. */
export interface Match {
  source: Source;
  /** In the order of the target's ids. Whole only if nothing was found wrong. */
  predictions: SubtaskPredictions;
  missingIds: string[];
  /** Rows whose id was never released. */
  strangeRows: number[];
  blank: Findings;
  unknown: Findings;
  unknownSpellings: Set<string>;
  conflicts: Findings;
  repeats: Findings;
  badConfidences: Findings;
  lacksConfidences: boolean;
}

function confidenceColumn({ target: { subtask }, sheet, labels }: Source): Column | undefined {
  const own = sheet.columns.find(({ name }) => name === `${labels.name} confidence`);
  const columns = own ? [own] : sheet.columns.filter(({ name }) => isConfidenceNameOf(subtask, name, labels.name));
  if (columns.length <= 1) return columns[0];
  const message = `${fileName(sheet.file)} has several confidence columns: ${describeColumns(columns)}. Keep just one.`;
  throw new Refused("ambiguous-column", message, { file: sheet.file, subtask: subtask.id });
}

export function matchRows(source: Source): Match {
  const { target, sheet, labels: column } = source;
  const { ids, positions, ignoredIds, readLabel, subtask } = target;
  const labels = new Int32Array(ids.length).fill(UNSEEN);
  const written = subtask.confidence && confidenceColumn(source);
  const confidences = written && new Float64Array(ids.length);
  const blankRows: number[] = [];
  const match: Match = {
    source,
    predictions: confidences ? { labels, confidences } : { labels },
    missingIds: [],
    strangeRows: [],
    blank: new Findings(),
    unknown: new Findings(),
    unknownSpellings: new Set(),
    conflicts: new Findings(),
    repeats: new Findings(),
    badConfidences: new Findings(),
    lacksConfidences: subtask.confidence !== undefined && !written,
  };

  for (let row = 0; row < sheet.ids.length; row++) {
    const cell = column.values[row];
    if (cell === undefined) continue;
    const id = sheet.ids[row]!;
    const line = column.lines[row];
    const position = positions.get(id);
    const label = readLabel(cell);
    if (position === undefined) {
      if (label !== BLANK && !ignoredIds.has(id)) match.strangeRows.push(row);
      continue;
    }
    const earlier = labels[position]!;
    if (label === BLANK) {
      // A thread's id is also a post's, so another row may hold this subtask's label for the same id.
      if (earlier === UNSEEN) labels[position] = BLANK;
      blankRows.push(row);
      continue;
    }
    if (label === UNKNOWN) {
      match.unknown.add({ line, id, value: cell });
      if (match.unknownSpellings.size < KEPT_SPELLINGS) match.unknownSpellings.add(labelKey(cell).slice(0, 80));
    }
    const confidence = written ? readConfidence(written.values[row] ?? "") : 0;
    if (Number.isNaN(confidence))
      match.badConfidences.add({ line: written?.lines[row] ?? line, id, value: written?.values[row] ?? "" });
    if (earlier < 0 || label < 0) {
      if (earlier < 0) labels[position] = label;
      if (confidences) confidences[position] = confidence;
    } else if (earlier === label && Object.is(confidences?.[position] ?? 0, confidence))
      match.repeats.add({ line, id });
    else match.conflicts.add({ line, id, value: cell });
  }

  for (const row of blankRows) {
    const id = sheet.ids[row]!;
    if (labels[positions.get(id)!] === BLANK) match.blank.add({ line: column.lines[row], id });
  }
  match.missingIds = ids.filter((_, position) => labels[position] === UNSEEN);
  return match;
}
