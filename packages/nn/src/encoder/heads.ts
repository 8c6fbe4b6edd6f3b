import type { Tensor, Tensors } from "../graph/tensor";
import type { Variable } from "../graph/variables";
import { gelu, tanh } from "../ops/activations";
import { linear } from "../ops/linear";
import type { EncoderConfig } from "./config";
import { dense, denseVariables, norm, normVariables } from "./layers";
import { WORD_EMBEDDINGS } from "./variables";

/** Sentence encoders ship without this head. It then starts afresh. */
export function maskedWordVariables({ width, vocabularySize }: EncoderConfig): Variable[] {
  return [
    ...denseVariables("mlm.dense", width, width),
    ...normVariables("mlm", width),
    { name: "mlm.bias", shape: [vocabularySize], init: "zeros" },
  ];
}

/** [masked tokens, width] to [masked tokens, vocabulary]. The output matrix is the word embeddings. */
export function maskedWordLogits(config: EncoderConfig, weights: Tensors, states: Tensor): Tensor {
  const transformed = norm(weights, "mlm", gelu(dense(weights, "mlm.dense", states)), config.normEpsilon);
  return linear(transformed, weights[WORD_EMBEDDINGS]!, weights["mlm.bias"]!);
}

/** Starts afresh where a checkpoint has none. */
export function poolerVariables({ width }: EncoderConfig): Variable[] {
  return denseVariables("pooler.dense", width, width);
}

/** BERT's pooler, on the states of the sequences' first tokens. */
export function pooler(weights: Tensors, firstStates: Tensor): Tensor {
  return tanh(dense(weights, "pooler.dense", firstStates));
}
