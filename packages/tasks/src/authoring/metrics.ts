import type { Metric, ScoreMatrix } from "@stancebench/core/metrics/definition";
import { listed } from "@stancebench/core/wording";
import type { MetricChoice } from "./choices";

export const METRIC_WORDING: Record<MetricChoice["kind"], { title: string; description: string }> = {
  macro_f1: { title: "Macro-F1", description: "The unweighted mean of each label's F1." },
  accuracy: { title: "Accuracy", description: "The share of items that are labelled correctly." },
  micro_f1: {
    title: "Micro-F1",
    description: "F1 over all items at once, which with one label an item equals accuracy.",
  },
  weighted_f1: {
    title: "Weighted F1",
    description: "The mean of each label's F1, weighted by its number of gold items.",
  },
  macro_recall: { title: "Macro recall", description: "The unweighted mean of each label's recall." },
  mcc: { title: "MCC", description: "Matthews' correlation coefficient, from -1 to 1." },
  f1: { title: "F1", description: "The mean F1 of the chosen labels." },
  matrix: { title: "Matrix score", description: "The points earned, as a share of the most that could be earned." },
};

const RELATED = ["agree", "disagree", "discuss"];

/** The Fake News Challenge gives 0.25 for telling related from unrelated, and 0.75 more for the right related stance. */
export const FAKE_NEWS_MATRIX: ScoreMatrix = {
  ...Object.fromEntries(
    RELATED.map((gold) => [gold, Object.fromEntries(RELATED.map((guess) => [guess, guess === gold ? 1 : 0.25]))]),
  ),
  unrelated: { unrelated: 0.25 },
};

function describe(choice: MetricChoice, group: string | undefined): { title: string; description: string } {
  const { title, description } = METRIC_WORDING[choice.kind];
  const labels = choice.kind === "f1" ? choice.labels : [];
  const plain = labels.length > 0 ? `The ${labels.length > 1 ? "mean " : ""}F1 of ${listed(labels)}.` : description;
  const name = labels.length > 0 && labels.length <= 2 ? `F1 of ${listed(labels)}` : title;
  if (!choice.perGroup) return { title: name, description: plain };
  return { title: `${name} by ${group}`, description: `${plain} It is worked out for each ${group}, then averaged.` };
}

/** Gives each chosen metric an id of its own, a title and a description. */
export function metricsOf(choices: readonly MetricChoice[], group: string | undefined): Metric[] {
  const names = choices.map(({ kind, perGroup }) => (perGroup ? `${kind}_by_${group}` : kind));
  return choices.map((choice, at) => {
    const earlier = names.slice(0, at).filter((name) => name === names[at]).length;
    return { id: earlier ? `${names[at]}_${earlier + 1}` : names[at]!, ...describe(choice, group), ...choice };
  });
}
