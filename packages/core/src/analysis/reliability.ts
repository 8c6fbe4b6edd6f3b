import type { SubtaskGold } from "../gold";
import type { SubtaskPredictions } from "../predictions";
import type { Subtask } from "../task";
import type { Reliability } from "./models";

const BINS = 10;

/**
 * How often the label as written is right, by confidence. A written abstention is left out: its best confidence is 0
 * even when it is right, so that number is no chance of being right.
 */
export function measureReliability(
  subtask: Subtask,
  gold: SubtaskGold,
  { labels, confidences }: SubtaskPredictions,
): Reliability | undefined {
  if (!confidences) return undefined;
  const sums = Array.from({ length: BINS }, (_, bin) => ({ bin, items: 0, confidence: 0, right: 0 }));
  for (let item = 0; item < labels.length; item++) {
    if (subtask.labels[labels[item]!] === subtask.confidence?.abstain) continue;
    const sum = sums[Math.min(BINS - 1, Math.floor(confidences[item]! * BINS))]!;
    sum.items++;
    sum.confidence += confidences[item]!;
    if (labels[item] === gold.labels[item]) sum.right++;
  }
  const filled = sums.filter((sum) => sum.items > 0);
  if (filled.length === 0) return undefined;
  const judged = filled.reduce((total, sum) => total + sum.items, 0);
  return {
    bins: filled.map(({ bin, items, confidence, right }) => ({
      from: bin / BINS,
      to: (bin + 1) / BINS,
      items,
      confidence: confidence / items,
      accuracy: right / items,
    })),
    calibrationError: filled.reduce((total, sum) => total + Math.abs(sum.confidence - sum.right), 0) / judged,
  };
}
