import { Failure } from "@stancebench/core/errors";
import type { LabelledItem } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";
import type { SystemInput } from "../harness/system";
import { chunked } from "../training/batches";
import { devScorer } from "../training/dev-score";
import { describeCost, trainShared } from "../training/shared-stage";
import type { TrainedStage } from "../training/stage";
import type { Backbone } from "../transformer/backbone";
import { finalProbabilities, type Model } from "../transformer/classifier";
import type { Example } from "../transformer/examples";
import { fineTuningKey, fineTuningStage } from "../transformer/fine-tuning";
import { bestOffsets, byClass, drawEpoch, epochCounts } from "./balance";
import type { ThreadConfig } from "./config";

export type Posts = readonly Example<LabelledItem>[];

/** The posts that have a stance, and their positions among those for each label. */
export function labelledPosts(posts: Posts, subtask: Subtask): { posts: Posts; classes: number[][] } {
  const labelled = posts.filter(({ item }) => item.labels[subtask.id] !== undefined);
  const labels = labelled.map(({ item }) => subtask.labels.indexOf(item.labels[subtask.id]!));
  return { posts: labelled, classes: byClass(labels, subtask.labels.length) };
}

/** Fine-tuning on balanced epochs. The decision rule that is best on dev goes into the classifier's bias. */
export async function trainStance(
  input: SystemInput<ThreadConfig>,
  backbone: Backbone,
  subtask: Subtask,
  data: Record<"train" | "dev", Posts>,
): Promise<{ model: Model; notes: string[]; curve: TrainedStage["curve"] }> {
  const { task, config, seed, signal } = input;
  const { fineTuning: settings, classRatio } = config;
  const { posts: train, classes } = labelledPosts(data.train, subtask);
  const dev = labelledPosts(data.dev, subtask).posts;
  if (train.length === 0 || dev.length === 0) {
    throw new Failure(`thread needs ${subtask.id} labels in both train and dev, even for veracity alone.`);
  }
  const classifier = { encoder: backbone.encoder, pooling: settings.pooling, labels: subtask.labels };
  const score = devScorer(task, subtask, input.dev);
  const job = { backbone, classifier, subtask, settings, train, dev, score, seed, signal };
  const key = [backbone.digest, classRatio, ...fineTuningKey(job)];
  const trained = await trainShared<number[]>(input, subtask.id, key, async () => ({
    ...fineTuningStage(job, await backbone.weights()),
    batches: (random) => chunked(drawEpoch(classes, classRatio, random), settings.batchSize),
  }));

  const model = { backbone, classifier, weights: trained.weights() };
  const scoreOf = (labels: number[]): number =>
    Object.values(score(dev.map(({ item }, at) => ({ id: item.id, label: subtask.labels[labels[at]!]! }))))[0]!;
  const probabilities = await finalProbabilities(model, dev, input);
  const { strength, offsets } = bestOffsets(probabilities, epochCounts(classes, classRatio), scoreOf);
  const { data: bias } = model.weights.get("classifier.bias")!;
  for (const [label, offset] of offsets.entries()) bias[label]! += offset;
  const rule = `Rare stances are favoured with strength ${strength}, which was best on dev.`;
  return { model, notes: [describeCost(subtask.id, trained), rule], curve: trained.curve };
}
