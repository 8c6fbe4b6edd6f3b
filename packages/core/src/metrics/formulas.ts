import { type Metric, pointsOf } from "./definition";
import type { Margins } from "./margins";

type ClassFormula = (margins: Margins, label: number) => number;

/** An empty denominator scores 0, as in scikit-learn. */
function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export const precision: ClassFormula = ({ right, predicted }, label) => ratio(right[label]!, predicted[label]!);

export const recall: ClassFormula = ({ right, gold }, label) => ratio(right[label]!, gold[label]!);

export const f1: ClassFormula = ({ right, gold, predicted }, label) =>
  ratio(2 * right[label]!, gold[label]! + predicted[label]!);

/** With one label an item, this is also micro-F1. */
function accuracy({ classes, right, items }: Margins): number {
  let sum = 0;
  for (let label = 0; label < classes; label++) sum += right[label]!;
  return ratio(sum, items);
}

/** The unweighted mean over the labels that occur in the gold or the predictions. */
function macro(formula: ClassFormula, margins: Margins): number {
  let sum = 0;
  let occurring = 0;
  for (let label = 0; label < margins.classes; label++) {
    if (margins.gold[label]! + margins.predicted[label]! === 0) continue;
    sum += formula(margins, label);
    occurring++;
  }
  return ratio(sum, occurring);
}

function meanF1(chosen: readonly number[], margins: Margins): number {
  let sum = 0;
  for (const label of chosen) sum += f1(margins, label);
  return sum / chosen.length;
}

/** Each label's F1 counts by its number of gold items. */
function weightedF1(margins: Margins): number {
  let sum = 0;
  for (let label = 0; label < margins.classes; label++) sum += margins.gold[label]! * f1(margins, label);
  return ratio(sum, margins.items);
}

/** Matthews' correlation in Gorodkin's form for many classes: from -1 to 1, and 0 where one side has a single label. */
function mcc({ classes, right, gold, predicted, items }: Margins): number {
  let covariance = 0;
  let goldVariance = items * items;
  let predictedVariance = items * items;
  for (let label = 0; label < classes; label++) {
    covariance += right[label]! * items - gold[label]! * predicted[label]!;
    goldVariance -= gold[label]! ** 2;
    predictedVariance -= predicted[label]! ** 2;
  }
  return ratio(covariance, Math.sqrt(goldVariance * predictedVariance));
}

/** The Fake News Challenge's relative score. `best` holds the most that an item of each gold label can earn. */
function shareOfBest(best: readonly number[], { gold, earned }: Margins): number {
  let possible = 0;
  for (let label = 0; label < best.length; label++) possible += gold[label]! * best[label]!;
  return ratio(earned, possible);
}

export function formulaOf(metric: Metric, labels: readonly string[]): (margins: Margins) => number {
  switch (metric.kind) {
    case "accuracy":
    case "micro_f1":
      return accuracy;
    case "weighted_f1":
      return weightedF1;
    case "mcc":
      return mcc;
    case "matrix": {
      const best = pointsOf(metric.matrix, labels).map((row) => Math.max(...row));
      return (margins) => shareOfBest(best, margins);
    }
    case "macro_f1":
      return (margins) => macro(f1, margins);
    case "macro_recall":
      return (margins) => macro(recall, margins);
    case "macro_micro_f1":
      return (margins) => (macro(f1, margins) + accuracy(margins)) / 2;
    case "rmse":
      return ({ squaredError, items }) => Math.sqrt(ratio(squaredError, items));
    case "f1": {
      const chosen = metric.labels.map((label) => labels.indexOf(label));
      return (margins) => meanF1(chosen, margins);
    }
  }
}
