import { isLabelled } from "@stancebench/core/item";
import type { Row } from "./rows";
import { contentKey } from "./task-data";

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
  const byKey = new Map<string, Row>();
  const kept = new Set<Row>();
  const repeated: Row[] = [];
  for (const row of [...rows.filter(isLabelled), ...rows.filter((row) => !isLabelled(row))]) {
    const key = row.id || contentKey(row);
    const earlier = byKey.get(key);
    if (!earlier) byKey.set(key, row);
    if (!earlier || (isLabelled(row) && (!row.id || !agrees(row, earlier)))) kept.add(row);
    else if (isLabelled(row) || !isLabelled(earlier)) {
      earlier.labels = { ...earlier.labels, ...row.labels };
      repeated.push(row);
    }
  }
  return { kept: rows.filter((row) => kept.has(row)), repeated };
}
