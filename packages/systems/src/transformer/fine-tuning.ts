import type { LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import { batchVocabulary } from "@stancebench/nn/encoder/batch-vocabulary";
import { PACKED_INPUTS, pack } from "@stancebench/nn/encoder/packing";
import { encoderVariables } from "@stancebench/nn/encoder/variables";
import { compile } from "@stancebench/nn/graph/compile";
import { gradientsOf } from "@stancebench/nn/graph/gradients";
import type { Step } from "@stancebench/nn/graph/step";
import { DYNAMIC, float32, int32, type Tensor, type Tensors } from "@stancebench/nn/graph/tensor";
import { readAll, type Variable } from "@stancebench/nn/graph/variables";
import { mean, multiply } from "@stancebench/nn/ops/arithmetic";
import { crossEntropy } from "@stancebench/nn/ops/losses";
import { averageOf, updateAverages } from "@stancebench/nn/optimisers/moving-average";
import type { Weights } from "@stancebench/nn/weights/weights";
import { chunked } from "../training/batches";
import { targetsOf } from "../training/class-weights";
import type { DevScores, Stage } from "../training/stage";
import type { Backbone } from "./backbone";
import {
  answersOf,
  type Classifier,
  classifierVariables,
  headVariables,
  logitsOf,
  probabilitiesOf,
} from "./classifier";
import type { Example } from "./examples";
import { withAdversarialGradients } from "./fgm";
import { inferenceStep, inferRows } from "./inference";
import { optimise } from "./optimiser";
import { rDropLoss } from "./r-drop";
import type { FineTuningConfig } from "./settings";
import { linearWarmUp } from "./warm-up";

const INPUTS = { ...PACKED_INPUTS, labels: int32(DYNAMIC), classWeights: float32(DYNAMIC), rateFactor: float32() };

type Input = keyof typeof INPUTS;

/** The loss is that of the clean text; the gradients include FGM's. */
export function fineTuningGradients(
  classifier: Classifier,
  settings: FineTuningConfig,
  inputs: Record<Input, Tensor>,
): { loss: Tensor; gradients: Tensors } {
  const { weights, batch, widen } = batchVocabulary(readAll(classifierVariables(classifier)), inputs);
  const lossOf = (logits: Tensor): Tensor => mean(multiply(crossEntropy(logits, inputs.labels), inputs.classWeights));
  const pass = (at: Tensors): Tensor => logitsOf(classifier, at, batch, true);
  const plain = (at: Tensors): Tensor => lossOf(pass(at));
  const rDrop = (at: Tensors): Tensor => rDropLoss(() => pass(at), lossOf, settings.rDropAlpha);

  const { loss, gradients } = gradientsOf(weights, settings.rDrop ? rDrop : plain);
  const all = settings.fgm ? withAdversarialGradients(weights, gradients, settings.fgmEpsilon, plain) : gradients;
  return { loss, gradients: widen(all) };
}

export function fineTuningStep(classifier: Classifier, settings: FineTuningConfig): Step<Input, "loss"> {
  return {
    inputs: INPUTS,
    run(inputs) {
      const { loss, gradients } = fineTuningGradients(classifier, settings, inputs);
      const backbone = { variables: encoderVariables(classifier.encoder), rate: settings.backboneRate };
      const head = { variables: headVariables(classifier), rate: settings.headRate };
      optimise(gradients, { backbone, head }, inputs.rateFactor, settings);
      if (settings.ema) updateAverages(classifierVariables(classifier), settings.emaDecay);
      return { loss };
    },
  };
}

export interface FineTuning {
  backbone: Backbone;
  classifier: Classifier;
  subtask: Subtask;
  settings: FineTuningConfig;
  /** Each has a label in the subtask. */
  train: readonly Example<LabelledItem>[];
  dev: readonly Example[];
  score(answers: Answer[]): DevScores;
  seed: number;
  signal: AbortSignal;
}

/** All that decides the result, but for the seed and the starting weights. */
export function fineTuningKey({ subtask, settings, train, dev }: FineTuning): unknown[] {
  const labelled = ({ item, text, claim }: Example): unknown => [text, claim, item.labels?.[subtask.id]];
  return [subtask, settings, train.map(labelled), dev.map(labelled)];
}

/** A batch is positions in `train`. With EMA, the averaged weights are the ones scored and kept. */
export function fineTuningStage(job: FineTuning, values: Weights): Stage<number[]> {
  const { backbone, classifier, subtask, settings, train, seed, signal } = job;
  const scored = settings.ema ? averageOf : (variable: Variable): Variable => variable;
  const steps = {
    train: fineTuningStep(classifier, settings),
    predict: inferenceStep(probabilitiesOf(classifier, scored)),
  };
  const program = compile(steps, { seed, values, bfloat16: settings.bfloat16 });
  const items = train.map(({ item }) => item);
  const targets = targetsOf(items, subtask, settings.classBalance);
  return {
    epochs: settings.epochs,
    evaluationsPerEpoch: settings.evaluationsPerEpoch,
    batches: (random) => chunked(random.shuffled([...train.keys()]), settings.batchSize),
    step(batch, position) {
      const pairs = batch.map((at) => backbone.pair(train[at]!));
      const feeds = {
        ...pack(classifier.encoder, pairs),
        labels: Int32Array.from(batch, (at) => targets[at]!.label),
        classWeights: Float32Array.from(batch, (at) => targets[at]!.weight),
        rateFactor: linearWarmUp(position, settings.warmup),
      };
      return { loss: program.run("train", feeds, position.seed).loss.data[0]!, tokens: feeds.sequenceOf.length };
    },
    async evaluate() {
      const rows = await inferRows(program, backbone.encoder, job.dev.map(backbone.pair), { signal });
      return job.score(answersOf(job.dev, rows, classifier.labels));
    },
    result() {
      const variables = classifierVariables(classifier);
      const read = program.read(variables.map(scored));
      return new Map(variables.map((variable) => [variable.name, read.get(scored(variable).name)!]));
    },
    save: (path) => program.save(path),
    restore: (path) => program.restore(path),
    close: () => program.close(),
  };
}
