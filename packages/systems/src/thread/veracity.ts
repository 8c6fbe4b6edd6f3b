import { Failure } from "@stancebench/core/errors";
import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import * as z from "zod";
import { calibratedVerdict, fitTemperature } from "../conversations/verdict";
import { fitLogisticRegression } from "../regression/logistic-regression";
import type { SparseRows } from "../regression/sparse-rows";
import { type Document, fitTfidf } from "../regression/tfidf";
import type { VeracitySettings } from "./config";
import type { ThreadFeatures } from "./features";
import { generalWords, numbering } from "./reply-words";

export const VERACITY_FILE = "veracity.json";

/** The training threads are few and the fit is exact and instant, so they are what is saved. */
export const veracitySchema = z.object({
  formatVersion: z.literal([1, 2]),
  threads: z.array(z.object({ features: z.array(z.number()), words: z.array(z.int()).default([]), label: z.int() })),
  /** Version 1 has no words. */
  vocabulary: z.array(z.string()).default([]),
  wordWeight: z.number().default(0),
  c: z.number(),
  temperature: z.number(),
});

export type VeracityModel = z.infer<typeof veracitySchema>;

/** Keeps a feature that never varies, but for rounding, from being magnified. */
const SMALLEST_SPREAD = 0.01;
/** The log-probability of a label that no training thread has. */
const UNSEEN = -30;

type Thread = Omit<VeracityModel["threads"][number], "label">;

/** A thread's row: its features, standardised as in `threads`, and then its words. */
function rowsLike({
  threads,
  vocabulary,
  wordWeight,
}: Omit<VeracityModel, "temperature">): (rows: Thread[]) => SparseRows {
  const average = (value: (features: number[]) => number): number =>
    threads.reduce((sum, { features }) => sum + value(features), 0) / threads.length;
  const means = threads[0]!.features.map((_, at) => average((features) => features[at]!));
  const spreads = means.map((mean, at) => Math.sqrt(average((features) => (features[at]! - mean) ** 2)));
  const standard = (value: number, at: number): number =>
    (value - means[at]!) / Math.max(spreads[at]!, SMALLEST_SPREAD);
  const documents = (rows: Thread[]): Document[] => rows.map(({ words }) => new Int32Array(words));
  const weigh = fitTfidf(documents(threads), vocabulary.length);
  return (rows) => {
    const { starts, columns, values } = weigh(documents(rows));
    const ofRow = (all: Int32Array | Float64Array, row: number): number[] => [
      ...all.subarray(starts[row], starts[row + 1]),
    ];
    return {
      width: vocabulary.length + means.length,
      starts: starts.map((start, row) => start + row * means.length),
      columns: new Int32Array(
        rows.flatMap((_, row) => [...means.keys(), ...ofRow(columns, row).map((word) => means.length + word)]),
      ),
      values: new Float64Array(
        rows.flatMap(({ features }, row) => [
          ...features.map(standard),
          ...ofRow(values, row).map((value) => wordWeight * value),
        ]),
      ),
    };
  };
}

/** A class-balanced logistic regression. Gives a function to log-probabilities. */
function fit(
  model: Omit<VeracityModel, "temperature">,
  classes: number,
): (thread: ThreadFeatures<unknown>) => Float32Array {
  const { threads, vocabulary, c } = model;
  const [matrix, numbered] = [rowsLike(model), numbering(vocabulary)];
  const seen = [...new Set(threads.map(({ label }) => label))];
  const labels = threads.map(({ label }) => seen.indexOf(label));
  const predict = fitLogisticRegression(matrix(threads), labels, { c, balanced: true });
  return ({ features, words }) => {
    const logits = new Float32Array(classes).fill(UNSEEN);
    for (const [at, share] of predict(matrix([{ features, words: numbered(words) }]))[0]!.entries())
      logits[seen[at]!] = Math.log(share);
    return logits;
  };
}

/** Learns from the training threads, and takes the temperature under which dev's labels are likeliest. */
export function trainVeracity(
  subtask: Subtask,
  data: Record<"train" | "dev", ThreadFeatures<LabelledItem>[]>,
  { veracityC: c, replyWords }: VeracitySettings,
): VeracityModel {
  const labelled = (split: "train" | "dev"): (ThreadFeatures<LabelledItem> & { label: number })[] =>
    data[split]
      .map((thread) => ({ ...thread, label: subtask.labels.indexOf(thread.source.labels[subtask.id] ?? "") }))
      .filter(({ label }) => label >= 0);
  const train = labelled("train");
  if (train.length === 0) throw new Failure(`No training thread has a ${subtask.id} label.`);
  const vocabulary = generalWords(train, replyWords.events);
  const numbered = numbering(vocabulary);
  const threads = train.map(({ features, words, label }) => ({ features, words: numbered(words), label }));
  const model = { formatVersion: 2 as const, threads, vocabulary, wordWeight: replyWords.weight, c };
  const logitsOf = fit(model, subtask.labels.length);
  const dev = labelled("dev").map((thread) => ({ branches: [logitsOf(thread)], label: thread.label }));
  return { ...model, temperature: dev.length > 0 ? fitTemperature(dev) : 1 };
}

export function verdicts(
  model: VeracityModel,
  { labels, confidence }: Subtask,
  threads: readonly ThreadFeatures<Item | LabelledItem>[],
): Answer[] {
  const logitsOf = fit(model, labels.length);
  return threads.map((thread) => {
    const verdict = calibratedVerdict([logitsOf(thread)], labels.indexOf(confidence!.abstain), model.temperature);
    return { id: thread.source.id, label: labels[verdict.label]!, confidence: verdict.confidence };
  });
}
