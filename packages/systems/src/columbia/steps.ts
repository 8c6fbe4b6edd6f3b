import { gradientsOf } from "@stancebench/nn/graph/gradients";
import type { Step } from "@stancebench/nn/graph/step";
import { DYNAMIC, float32, int32, type Tensor, type Tensors } from "@stancebench/nn/graph/tensor";
import { readAll, type Variable } from "@stancebench/nn/graph/variables";
import { add, multiply, sum } from "@stancebench/nn/ops/arithmetic";
import { crossEntropy } from "@stancebench/nn/ops/losses";
import { adamW } from "@stancebench/nn/optimisers/adamw";
import { clipByValue } from "@stancebench/nn/optimisers/gradients";
import { updateAverages } from "@stancebench/nn/optimisers/moving-average";
import type { JointSubtasks } from "../conversations/subtasks";
import type { ColumbiaConfig } from "./config";
import { type Inputs, inputSpecs, jointLogits, jointVariables, type Sizes } from "./model";
import type { BatchTargets } from "./targets";

export type PredictStep = Step<keyof Inputs, keyof JointSubtasks>;
export type TrainStep = Step<keyof Inputs | keyof BatchTargets | "rate", "loss">;

export const TARGET_SPECS = {
  stance: int32(DYNAMIC),
  stanceWeights: float32(DYNAMIC),
  veracity: int32(DYNAMIC),
  veracityWeights: float32(DYNAMIC),
};

/** The heads that λ leaves in the loss. */
export function trainedHeads({ lambda }: ColumbiaConfig): (keyof JointSubtasks)[] {
  return (["stance", "veracity"] as const).filter((head) => (head === "stance" ? lambda > 0 : lambda < 1));
}

/** λ is in the targets' weights. */
export function jointLoss(
  weights: Tensors,
  inputs: Inputs & Record<keyof BatchTargets, Tensor>,
  config: ColumbiaConfig,
): Tensor {
  const logits = jointLogits(weights, inputs, config);
  return trainedHeads(config)
    .map((head) => sum(multiply(crossEntropy(logits[head], inputs[head]), inputs[`${head}Weights`])))
    .reduce((total, loss) => add(total, loss));
}

export function trainStep(config: ColumbiaConfig, sizes: Sizes): TrainStep {
  const variables = jointVariables(config, sizes);
  return {
    inputs: { ...inputSpecs(sizes), ...TARGET_SPECS, rate: float32() },
    run(inputs) {
      const { loss, gradients } = gradientsOf(readAll(variables), (weights) => jointLoss(weights, inputs, config));
      adamW(clipByValue(gradients, 1), {
        name: "all",
        variables,
        rate: inputs.rate,
        weightDecay: 0,
        betas: [0.9, 0.99],
      });
      if (config.emaDecay > 0) updateAverages(variables, config.emaDecay);
      return { loss };
    },
  };
}

/** `source` reads a stand-in for each variable, such as its moving average. */
export function predictStep(
  config: ColumbiaConfig,
  sizes: Sizes,
  source?: (variable: Variable) => Variable,
): PredictStep {
  return {
    inputs: inputSpecs(sizes),
    run: (inputs) =>
      jointLogits(readAll(jointVariables(config, sizes), source), inputs, { ...config, dropout: 0, wordDropout: 0 }),
  };
}
