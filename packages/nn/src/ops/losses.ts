import { FLOAT, INT } from "../graph/attributes";
import { differentiable, executor } from "../graph/executor";
import { DYNAMIC, float32, specOf, type Tensor } from "../graph/tensor";
import { exp, logSoftmax } from "./activations";
import { binary, multiply, subtract, sum } from "./arithmetic";
import { reshape } from "./shapes";

/** One loss for each row of `logits` [rows, classes], given its class in `labels` [rows]. */
export function crossEntropy(logits: Tensor, labels: Tensor): Tensor {
  return differentiable([logits], () => {
    const [value, slope] = executor().execute({
      op: "SparseSoftmaxCrossEntropyWithLogits",
      inputs: [logits, labels],
      attributes: { T: FLOAT, Tlabels: INT },
      outputs: [float32(logits.shape[0]!), specOf(logits)],
    });
    return { value: value!, gradient: (upstream) => [binary("Mul", slope!, reshape(upstream, [DYNAMIC, 1]))] };
  });
}

/** For each row: the mean of KL(p‖q) and KL(q‖p), where p and q are the softmaxes of the two sets of logits. */
export function symmetricKl(first: Tensor, second: Tensor): Tensor {
  const [logP, logQ] = [logSoftmax(first), logSoftmax(second)];
  return multiply(sum(multiply(subtract(exp(logP), exp(logQ)), subtract(logP, logQ)), [-1]), 0.5);
}
