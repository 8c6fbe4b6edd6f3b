import { type Item, isAskedIn, type LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import type { SystemInput, SystemOutput } from "../harness/system";
import { fitLogisticRegression } from "../regression/logistic-regression";
import { fitTfidf } from "../regression/tfidf";
import { pause } from "../training/pause";
import type { TfidfConfig } from "./entry";
import { Terms } from "./terms";

type Classifier = (items: (Item | LabelledItem)[]) => Answer[];

function trainClassifier(subtask: Subtask, train: LabelledItem[], config: TfidfConfig): Classifier {
  const terms = new Terms(train, config);
  const weigh = fitTfidf(terms.training, terms.size);
  const seen = subtask.labels.filter((label) => train.some((item) => item.labels[subtask.id] === label));
  const labels = train.map((item) => seen.indexOf(item.labels[subtask.id]!));
  const predict = fitLogisticRegression(weigh(terms.training), labels, config);
  return (items) =>
    predict(weigh(items.map((item) => terms.of(item)))).map((probabilities, row) => {
      const highest = Math.max(...probabilities);
      const label = seen[probabilities.indexOf(highest)]!;
      if (!subtask.confidence) return { id: items[row]!.id, label };
      // The likeliest of three labels can lie below the threshold, which would throw the answer away.
      const confidence = label === subtask.confidence.abstain ? 0 : Math.max(highest, subtask.confidence.threshold);
      return { id: items[row]!.id, label, confidence: Number(confidence.toFixed(4)) };
    });
}

export async function runTfidf({
  subtasks,
  train,
  dev,
  test,
  config,
  signal,
}: Pick<SystemInput<TfidfConfig>, "subtasks" | "train" | "dev" | "test" | "config" | "signal">): Promise<SystemOutput> {
  const output: SystemOutput = { dev: {}, test: {} };
  for (const subtask of subtasks) {
    const isAsked = (item: Item | LabelledItem): boolean => isAskedIn(subtask, item);
    const examples = train.filter((item) => isAsked(item) && item.labels[subtask.id] !== undefined);
    const classify = trainClassifier(subtask, examples, config);
    output.dev[subtask.id] = classify(dev.filter(isAsked));
    output.test[subtask.id] = classify(test.filter(isAsked));
    await pause(signal);
  }
  return output;
}
