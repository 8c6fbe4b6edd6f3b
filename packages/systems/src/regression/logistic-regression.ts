import { mergeLoneColumns } from "./lone-columns";
import { minimise, type Objective } from "./newton";
import type { SparseRows } from "./sparse-rows";

// Weights are [features + 1, classes], with the intercepts last. Scores are [rows, classes].

function multiply({ width, starts, columns, values }: SparseRows, weights: Float64Array, scores: Float64Array): void {
  const classes = weights.length / (width + 1);
  for (let row = 0; row < starts.length - 1; row++) {
    const end = starts[row + 1]!;
    for (let label = 0; label < classes; label++) {
      let sum = weights[width * classes + label]!;
      for (let at = starts[row]!; at < end; at++) sum += values[at]! * weights[columns[at]! * classes + label]!;
      scores[row * classes + label] = sum;
    }
  }
}

function addTransposed({ width, starts, columns, values }: SparseRows, scores: Float64Array, sums: Float64Array): void {
  const classes = sums.length / (width + 1);
  for (let row = 0; row < starts.length - 1; row++) {
    const end = starts[row + 1]!;
    for (let label = 0; label < classes; label++) {
      const score = scores[row * classes + label]!;
      sums[width * classes + label]! += score;
      for (let at = starts[row]!; at < end; at++) sums[columns[at]! * classes + label]! += values[at]! * score;
    }
  }
}

function softmax(scores: Float64Array, classes: number): void {
  for (let first = 0; first < scores.length; first += classes) {
    let highest = -Infinity;
    let sum = 0;
    for (let at = first; at < first + classes; at++) highest = Math.max(highest, scores[at]!);
    for (let at = first; at < first + classes; at++) {
      scores[at] = Math.exp(scores[at]! - highest);
      sum += scores[at]!;
    }
    for (let at = first; at < first + classes; at++) scores[at]! /= sum;
  }
}

/** Each row's cross-entropy times its cost, plus half the squared weights. The intercepts are not penalised. */
function objectiveOf(rows: SparseRows, labels: readonly number[], classes: number, costs: number[]): Objective {
  const penalised = rows.width * classes;
  const probabilities = new Float64Array(labels.length * classes);
  const slopes = new Float64Array(probabilities.length);
  return {
    size: penalised + classes,
    evaluate(weights, gradient) {
      multiply(rows, weights, probabilities);
      softmax(probabilities, classes);
      let loss = 0;
      for (let at = 0; at < penalised; at++) loss += weights[at]! ** 2 / 2;
      for (const [row, truth] of labels.entries()) {
        const first = row * classes;
        loss -= costs[row]! * Math.log(probabilities[first + truth]!);
        for (let at = first; at < first + classes; at++) slopes[at] = costs[row]! * probabilities[at]!;
        slopes[first + truth]! -= costs[row]!;
      }
      gradient.set(weights);
      addTransposed(rows, slopes, gradient.fill(0, penalised));
      return loss;
    },
    curvature(direction, product) {
      multiply(rows, direction, slopes);
      for (let row = 0; row < labels.length; row++) {
        const first = row * classes;
        let mean = 0;
        for (let at = first; at < first + classes; at++) mean += probabilities[at]! * slopes[at]!;
        for (let at = first; at < first + classes; at++) {
          slopes[at] = costs[row]! * probabilities[at]! * (slopes[at]! - mean);
        }
      }
      product.set(direction);
      addTransposed(rows, slopes, product.fill(0, penalised));
    },
  };
}

/** Fits scikit-learn's `LogisticRegression`. Labels count from 0, and each must occur. Gives a function to probabilities. */
export function fitLogisticRegression(
  rows: SparseRows,
  labels: readonly number[],
  { c, balanced }: { c: number; balanced: boolean },
): (rows: SparseRows) => Float64Array[] {
  const sizes: number[] = [];
  for (const label of labels) sizes[label] = (sizes[label] ?? 0) + 1;
  const classes = sizes.length;
  // Two classes share one weight vector there. Two opposite vectors of half its length carry half its penalty.
  const cost = classes === 2 ? c / 2 : c;
  const costs = labels.map((label) => (balanced ? (cost * labels.length) / (classes * sizes[label]!) : cost));
  const merged = mergeLoneColumns(rows);
  const weights = merged.spread(minimise(objectiveOf(merged.rows, labels, classes, costs)));
  return (unseen) => {
    const count = unseen.starts.length - 1;
    const scores = new Float64Array(count * classes);
    multiply(unseen, weights, scores);
    softmax(scores, classes);
    return Array.from({ length: count }, (_, row) => scores.subarray(row * classes, (row + 1) * classes));
  };
}
