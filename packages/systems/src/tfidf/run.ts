import { type Item, isAskedIn, type LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import type { SystemInput, SystemOutput } from "../harness/system";
import { pause } from "../training/pause";
import type { TfidfConfig } from "./entry";
import { TfidfVectoriser, termsOf } from "./features";
import { fitLogisticRegression } from "./logistic-regression";

type Classifier = (items: (Item | LabelledItem)[]) => Answer[];

function trainClassifier(subtask: Subtask, train: LabelledItem[], config: TfidfConfig): Classifier {
  const documents = train.map((item) => termsOf(item, config.ngrams));
  const vectoriser = new TfidfVectoriser(documents);
  const seen = subtask.labels.filter((label) => train.some((item) => item.labels[subtask.id] === label));
  const labels = train.map((item) => seen.indexOf(item.labels[subtask.id]!));
  const predict = fitLogisticRegression(vectoriser.transform(documents), labels, config);
  return (items) =>
    predict(vectoriser.transform(items.map((item) => termsOf(item, config.ngrams)))).map((probabilities, row) => {
      const highest = Math.max(...probabilities);
      const label = seen[probabilities.indexOf(highest)]!;
      if (!subtask.confidence) return { id: items[row]!.id, label };
      // The likeliest of three labels can lie below the threshold, which would throw the answer away.
      const confidence = label === subtask.confidence.abstain ? 0 : Math.max(highest, subtask.confidence.threshold);
      return { id: items[row]!.id, label, confidence: Number(confidence.toFixed(4)) };
    });
}

export async function runTfidf(input: SystemInput<TfidfConfig>): Promise<SystemOutput> {
  const { subtasks, config, signal } = input;
  const output: SystemOutput = { dev: {}, test: {} };
  for (const subtask of subtasks) {
    const train = input.train.filter((item) => isAskedIn(subtask, item) && item.labels[subtask.id] !== undefined);
    const claims = new Set(config.perClaim ? train.map((item) => item.fields.claim) : []);
    // An item whose claim is absent from training gets a model of all the training items.
    const modelOf = ({ fields }: Item | LabelledItem): string | undefined =>
      claims.has(fields.claim) ? fields.claim : undefined;
    const dev = input.dev.filter((item) => isAskedIn(subtask, item));
    const test = input.test.filter((item) => isAskedIn(subtask, item));
    const answers = new Map<Item | LabelledItem, Answer>();
    for (const claim of new Set([...dev, ...test].map(modelOf))) {
      const examples = claim === undefined ? train : train.filter((item) => item.fields.claim === claim);
      const items = [...dev, ...test].filter((item) => modelOf(item) === claim);
      for (const [at, answer] of trainClassifier(subtask, examples, config)(items).entries())
        answers.set(items[at]!, answer);
      await pause(signal);
    }
    output.dev[subtask.id] = dev.map((item) => answers.get(item)!);
    output.test[subtask.id] = test.map((item) => answers.get(item)!);
  }
  return output;
}
