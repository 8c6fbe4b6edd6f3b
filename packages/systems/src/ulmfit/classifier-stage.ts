import type { LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask, Task } from "@stancebench/core/task";
import type { Program } from "@stancebench/nn/graph/program";
import { compileRecurrent } from "@stancebench/nn/recurrent/compile";
import type { Weights } from "@stancebench/nn/weights/weights";
import { chunked } from "../training/batches";
import { targetsOf } from "../training/class-weights";
import { devScorer } from "../training/dev-score";
import { pause } from "../training/pause";
import { likeliestAnswer, probabilitiesOf, rowOf } from "../training/probabilities";
import type { DevScores, Stage } from "../training/stage";
import type { Vocabulary } from "../words/vocabulary";
import { batchOf } from "./batches";
import {
  type Classifier,
  classifierGroups,
  type PredictStep,
  predictStep,
  type TrainStep,
  trainStep,
} from "./classifier";
import type { UlmfitConfig } from "./config";
import { type Instance, instancesOf } from "./instances";
import { slantedTriangle, unfrozenLayers } from "./rates";

const INSTANCES_AT_ONCE = 128;

export interface ClassifierTraining {
  task: Task;
  subtask: Subtask;
  train: LabelledItem[];
  dev: LabelledItem[];
  vocabulary: Vocabulary;
  /** The language models' weights, or none. */
  values: Weights;
  config: UlmfitConfig;
  seed: number;
  signal: AbortSignal;
}

export function classifierFor(config: UlmfitConfig, vocabulary: Vocabulary, subtask: Subtask): Classifier {
  return { ...config, words: vocabulary.size, classes: subtask.labels.length };
}

/** Each instance's class probabilities. */
export async function classify(
  program: Program<{ predict: PredictStep }>,
  instances: readonly Instance[],
  { pooling }: UlmfitConfig,
  signal: AbortSignal,
): Promise<number[][]> {
  const probabilities: number[][] = [];
  for (const batch of chunked(instances, INSTANCES_AT_ONCE)) {
    await pause(signal);
    const { logits } = program.run("predict", batchOf(batch, pooling));
    probabilities.push(...batch.map((_, row) => probabilitiesOf(rowOf(logits, row))));
  }
  return probabilities;
}

export function answersOf(items: readonly { id: string }[], probabilities: number[][], { labels }: Subtask): Answer[] {
  return items.map(({ id }, at) => likeliestAnswer(id, probabilities[at]!, labels));
}

/** Stage three. A batch is positions in `train`. */
export function classifierStage(job: ClassifierTraining): Stage<number[]> {
  const { task, subtask, train, dev, vocabulary, config, signal } = job;
  const model = classifierFor(config, vocabulary, subtask);
  const groups = classifierGroups(model);
  // Freezing and slow rates protect what pre-training taught. With none, they would only hold the model back.
  const pretrained = job.values.size > 0;
  const unfrozenIn = (epoch: number): number => (pretrained ? unfrozenLayers(epoch, groups.length) : groups.length);
  const trainSteps: Record<`train${number}`, TrainStep> = {};
  for (let epoch = 0; epoch < config.epochs; epoch++) {
    trainSteps[`train${unfrozenIn(epoch)}`] = trainStep(
      model,
      unfrozenIn(epoch),
      pretrained ? "discriminative" : "uniform",
    );
  }
  const program = compileRecurrent(
    { ...trainSteps, predict: predictStep(model) } as typeof trainSteps & { predict: PredictStep },
    job,
  );

  const instances = instancesOf(train, vocabulary, config.maxWords);
  const targets = targetsOf(train, subtask, config.balance);
  const labelled = [...targets.keys()].filter((at) => targets[at]!.weight > 0);
  const heldOut = instancesOf(dev, vocabulary, config.maxWords);

  async function evaluate(): Promise<DevScores> {
    const probabilities = await classify(program, heldOut, config, signal);
    const scores = devScorer(task, subtask, dev)(answersOf(dev, probabilities, subtask));
    const losses = targetsOf(dev, subtask, config.balance).flatMap(({ label, weight }, at) =>
      weight > 0 ? -weight * Math.log(probabilities[at]![label]!) : [],
    );
    const objective = losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
    return config.selectBy === "loss" ? { objective, ...scores } : { ...scores, objective };
  }

  return {
    epochs: config.epochs,
    batches: (random) => chunked(random.shuffled(labelled), config.batchSize),
    step(positions, { step, steps, epoch }) {
      const feeds = {
        ...batchOf(
          positions.map((at) => instances[at]!),
          config.pooling,
        ),
        labels: Int32Array.from(positions, (at) => targets[at]!.label),
        labelWeights: Float32Array.from(positions, (at) => targets[at]!.weight / positions.length),
        rate: config.learningRate * slantedTriangle(step, steps),
      };
      const { loss } = program.run(`train${unfrozenIn(epoch)}`, feeds, step);
      return { loss: loss.data[0]!, tokens: feeds.onwardIds.length };
    },
    evaluate,
    keep: config.selectBy === "loss" ? "lowest" : "highest",
    save: (path) => program.save(path),
    restore: (path) => program.restore(path),
    result: () => program.read(groups.flat()),
    close: () => program.close(),
  };
}
