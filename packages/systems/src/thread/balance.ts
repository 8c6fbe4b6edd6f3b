import type { Random } from "@stancebench/core/random";
import { likeliest } from "../training/probabilities";

/** In order of preference, for ties. */
const STRENGTHS = [0, 0.25, -0.25, 0.5, -0.5, 0.75, 1, 1.5];

/** Positions in `labels`, label by label. */
export function byClass(labels: readonly number[], classes: number): number[][] {
  return Array.from({ length: classes }, (_, label) => [...labels.keys()].filter((at) => labels[at] === label));
}

/** How many of each class an epoch takes: all, up to `ratio` times as many as the rarest class that occurs has. */
export function epochCounts(classes: readonly number[][], ratio: number): number[] {
  const rarest = Math.min(...classes.map(({ length }) => length || Infinity));
  return classes.map(({ length }) => Math.min(length, Math.ceil(ratio * rarest)));
}

/** Unlike weighting the loss, leaving out most of the common classes also saves their time. */
export function drawEpoch(classes: readonly number[][], ratio: number, random: Random): number[] {
  const counts = epochCounts(classes, ratio);
  return random.shuffled(classes.flatMap((members, label) => random.shuffled(members).slice(0, counts[label])));
}

/**
 * What to add to each class's logit for the best `score` of the labels that follow. Only one number is fitted: how
 * strongly to favour the classes that are rare by `counts`.
 */
export function bestOffsets(
  probabilities: readonly Float32Array[],
  counts: readonly number[],
  score: (labels: number[]) => number,
): { strength: number; offsets: number[] } {
  const most = Math.max(...counts);
  const choices = STRENGTHS.map((strength) => ({
    strength,
    offsets: counts.map((count) => (count === 0 ? 0 : strength * Math.log(most / count))),
  }));
  const scores = choices.map(({ offsets }) =>
    score(probabilities.map((row) => likeliest(offsets.map((offset, label) => Math.log(row[label]!) + offset)))),
  );
  return choices[likeliest(scores)]!;
}
