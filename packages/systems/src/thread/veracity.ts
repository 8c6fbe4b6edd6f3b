import { Failure } from "@stancebench/core/errors";
import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import * as z from "zod";
import { calibratedVerdict, fitTemperature } from "../conversations/verdict";
import { fitLogisticRegression } from "../regression/logistic-regression";
import type { SparseRows } from "../regression/sparse-rows";
import type { ThreadFeatures } from "./features";

export const VERACITY_FILE = "veracity.json";

/** The training threads are few and the fit is exact and instant, so they are what is saved. */
export const veracitySchema = z.object({
  formatVersion: z.literal(1),
  threads: z.array(z.object({ features: z.array(z.number()), label: z.int() })),
  c: z.number(),
  temperature: z.number(),
});

export type VeracityModel = z.infer<typeof veracitySchema>;

/** Keeps a feature that never varies, but for rounding, from being magnified. */
const SMALLEST_SPREAD = 0.01;
/** The log-probability of a label that no training thread has. */
const UNSEEN = -30;

/** A class-balanced logistic regression on standardised features. Gives a function to log-probabilities. */
function fit(
  { threads, c }: Pick<VeracityModel, "threads" | "c">,
  classes: number,
): (features: number[]) => Float32Array {
  const average = (value: (features: number[]) => number): number =>
    threads.reduce((sum, { features }) => sum + value(features), 0) / threads.length;
  const means = threads[0]!.features.map((_, at) => average((features) => features[at]!));
  const spreads = means.map((mean, at) => Math.sqrt(average((features) => (features[at]! - mean) ** 2)));
  const standard = (value: number, at: number): number =>
    (value - means[at]!) / Math.max(spreads[at]!, SMALLEST_SPREAD);
  const matrix = (rows: number[][]): SparseRows => ({
    width: means.length,
    starts: Int32Array.from({ length: rows.length + 1 }, (_, row) => row * means.length),
    columns: Int32Array.from(rows.flatMap((row) => [...row.keys()])),
    values: Float64Array.from(rows.flatMap((row) => row.map(standard))),
  });
  const seen = [...new Set(threads.map(({ label }) => label))];
  const labels = threads.map(({ label }) => seen.indexOf(label));
  const predict = fitLogisticRegression(matrix(threads.map(({ features }) => features)), labels, { c, balanced: true });
  return (features) => {
    const logits = new Float32Array(classes).fill(UNSEEN);
    for (const [at, share] of predict(matrix([features]))[0]!.entries()) logits[seen[at]!] = Math.log(share);
    return logits;
  };
}

/** Learns from the training threads, and takes the temperature under which dev's labels are likeliest. */
export function trainVeracity(
  subtask: Subtask,
  data: Record<"train" | "dev", ThreadFeatures<LabelledItem>[]>,
  c: number,
): VeracityModel {
  const labelled = (split: "train" | "dev"): VeracityModel["threads"] =>
    data[split]
      .map(({ source, features }) => ({ features, label: subtask.labels.indexOf(source.labels[subtask.id] ?? "") }))
      .filter(({ label }) => label >= 0);
  const threads = labelled("train");
  if (threads.length === 0) throw new Failure(`No training thread has a ${subtask.id} label.`);
  const logitsOf = fit({ threads, c }, subtask.labels.length);
  const dev = labelled("dev").map(({ features, label }) => ({ branches: [logitsOf(features)], label }));
  return { formatVersion: 1, threads, c, temperature: dev.length > 0 ? fitTemperature(dev) : 1 };
}

export function verdicts(
  model: VeracityModel,
  { labels, confidence }: Subtask,
  threads: readonly ThreadFeatures<Item | LabelledItem>[],
): Answer[] {
  const logitsOf = fit(model, labels.length);
  return threads.map(({ source, features }) => {
    const verdict = calibratedVerdict([logitsOf(features)], labels.indexOf(confidence!.abstain), model.temperature);
    return { id: source.id, label: labels[verdict.label]!, confidence: verdict.confidence };
  });
}
