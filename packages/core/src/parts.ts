import type { Gold, SubtaskGold } from "./gold";
import type { Part } from "./item";
import type { Predictions, SubtaskPredictions } from "./predictions";

export function hasParts(gold: Gold): boolean {
  return Object.values(gold.subtasks).some(({ parts }) => parts !== undefined);
}

function pick<T>(column: ArrayLike<T>, rows: readonly number[]): T[] {
  return rows.map((row) => column[row]!);
}

/** Some of the scored items, as a test set of their own. */
export function goldOfRows({ ids, labels, fields }: SubtaskGold, rows: readonly number[]): SubtaskGold {
  const picked = Object.entries(fields).map(([name, column]) => [name, pick(column, rows)]);
  return { ids: pick(ids, rows), labels: pick(labels, rows), fields: Object.fromEntries(picked), unscoredIds: [] };
}

export function predictionsOfRows(
  { labels, confidences }: SubtaskPredictions,
  rows: readonly number[],
): SubtaskPredictions {
  return { labels: pick(labels, rows), confidences: confidences && pick(confidences, rows) };
}

/**
 * One part of a split, for scoring and analysis under a signature of its own. A split with no parts is returned whole.
 * Files are always read against the whole gold, since a message about a narrowed one would tell the parts apart.
 */
export function narrowToPart(
  gold: Gold,
  predictions: Predictions,
  part: Part,
): { gold: Gold; predictions: Predictions } {
  if (!hasParts(gold)) return { gold, predictions };
  const narrowed = { gold: { ...gold, part, subtasks: {} } as Gold, predictions: {} as Predictions };
  for (const [id, whole] of Object.entries(gold.subtasks)) {
    const rows = whole.parts!.flatMap((own, row) => (own === part ? row : []));
    narrowed.gold.subtasks[id] = goldOfRows(whole, rows);
    if (predictions[id]) narrowed.predictions[id] = predictionsOfRows(predictions[id], rows);
  }
  return narrowed;
}
