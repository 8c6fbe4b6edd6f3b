import { UsageError } from "../errors";
import type { SubtaskGold } from "../gold";
import { effectiveLabels } from "../metrics/counts";
import type { SubtaskPredictions } from "../predictions";
import type { Subtask } from "../task";
import { listed } from "../wording";
import type { Disagreements, JudgedItem } from "./models";

function positionOf({ id, labels }: Subtask, label: string): number {
  const position = labels.indexOf(label);
  if (position < 0) throw new UsageError(`"${label}" is not a label of ${id}. Use ${listed(labels, "or")}.`);
  return position;
}

/** The items behind one cell of the confusion matrix: the most confident first, and otherwise in the gold's order. */
export function itemsInCell(
  subtask: Subtask,
  gold: SubtaskGold,
  predictions: SubtaskPredictions,
  cell: { gold: string; predicted: string },
): JudgedItem[] {
  const [truth, guess] = [positionOf(subtask, cell.gold), positionOf(subtask, cell.predicted)];
  const predicted = effectiveLabels(subtask, predictions);
  const items: JudgedItem[] = [];
  for (let item = 0; item < gold.ids.length; item++) {
    if (gold.labels[item] !== truth || predicted[item] !== guess) continue;
    items.push({
      id: gold.ids[item]!,
      gold: cell.gold,
      predicted: cell.predicted,
      confidence: predictions.confidences?.[item],
    });
  }
  return items.sort((a, b) => (b.confidence ?? 0) - (a.confidence ?? 0));
}

export function disagreements(
  subtask: Subtask,
  gold: SubtaskGold,
  first: SubtaskPredictions,
  second: SubtaskPredictions,
): Disagreements {
  const { labels } = subtask;
  const [a, b] = [effectiveLabels(subtask, first), effectiveLabels(subtask, second)];
  const onlyRight: Disagreements = { a: [], b: [] };
  for (let item = 0; item < gold.ids.length; item++) {
    const truth = gold.labels[item]!;
    if ((a[item] === truth) === (b[item] === truth)) continue;
    const entry = { id: gold.ids[item]!, gold: labels[truth]!, a: labels[a[item]!]!, b: labels[b[item]!]! };
    onlyRight[a[item] === truth ? "a" : "b"].push(entry);
  }
  return onlyRight;
}
