import { isLabelled } from "@stancebench/core/item";
import type { Row } from "./rows";
import { contentKey, groupedBy } from "./task-data";

function agrees(row: Row, earlier: Row): boolean {
  const labelsAgree = Object.entries(row.labels).every(
    ([subtask, label]) => (earlier.labels[subtask] ?? label) === label,
  );
  return labelsAgree && contentKey(row) === contentKey(earlier);
}

/**
 * Makes one row of those in a split that share an id, where nothing is lost by it. The rest stay, for the check to report.
 * An unlabelled copy of a scored row is no fault: a table of all released rows usually holds the scored ones too.
 */
export function mergeRepeats(rows: readonly Row[]): { kept: Row[]; repeated: Row[] } {
  const byId = new Map<string, Row>();
  const dropped = new Set<Row>();
  const repeated: Row[] = [];
  const labelled = rows.filter(isLabelled);
  for (const row of labelled.filter(({ id }) => id)) {
    const earlier = byId.get(row.id);
    if (!earlier) byId.set(row.id, row);
    else if (agrees(row, earlier)) {
      earlier.labels = { ...earlier.labels, ...row.labels };
      dropped.add(row);
      repeated.push(row);
    }
  }
  const unlabelled = rows.filter((row) => !isLabelled(row));
  const scoredContent = new Set(unlabelled.length > 0 ? labelled.map(contentKey) : []);
  for (const row of unlabelled) {
    const earlier = byId.get(row.id);
    if (earlier || scoredContent.has(contentKey(row))) dropped.add(row);
    else if (row.id) byId.set(row.id, row);
    if (earlier && !isLabelled(earlier)) repeated.push(row);
  }
  return { kept: rows.filter((row) => !dropped.has(row)), repeated };
}

/** Whether two of these rows share an id and cannot be merged. */
export function hasClash(rows: readonly Row[]): boolean {
  const byId = rows.length > 1 ? [...groupedBy(rows, ({ id }) => id)] : [];
  return byId.some(([id, own]) => id !== "" && !own.every((row) => agrees(row, own[0]!)));
}
