import type { Backbone } from "../transformer/backbone";
import { fineTuningOperations, forwardOperations, tokensIn } from "../transformer/cost";
import type { Example } from "../transformer/examples";
import type { ZheguConfig } from "./config";

type Examples = readonly Example[];

export interface Workload {
  train: Examples;
  dev: Examples;
  test: Examples;
  /** The test texts that may get pseudo-labels. */
  candidates: Examples;
}

export function recipeOperations(
  backbone: Backbone,
  { pretraining, fineTuning, pseudoLabels }: ZheguConfig,
  { train, dev, test, candidates }: Workload,
  subtasks: number,
): number {
  const { width, vocabularySize } = backbone.encoder;
  const wordHead = pretraining.mlm ? 2 * pretraining.maskShare * width * vocabularySize * tokensIn(backbone, train) : 0;
  const pretrainingEpochs = pretraining.mlm || pretraining.tcm ? pretraining.epochs : 0;
  // About half of the candidates pass the threshold.
  const enlarged = [...train, ...candidates.slice(candidates.length / 2)];
  const pseudo =
    forwardOperations(backbone, candidates) +
    fineTuningOperations(backbone, { ...fineTuning, epochs: pseudoLabels.epochs }, enlarged, dev);
  const eachSubtask =
    fineTuningOperations(backbone, fineTuning, train, dev) +
    (pseudoLabels.enabled ? pseudo : 0) +
    forwardOperations(backbone, [...dev, ...test]);
  return pretrainingEpochs * 3 * (forwardOperations(backbone, train) + wordHead) + subtasks * eachSubtask;
}
