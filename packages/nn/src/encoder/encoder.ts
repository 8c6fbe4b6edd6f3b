import type { Tensor, Tensors } from "../graph/tensor";
import { gelu } from "../ops/activations";
import { add } from "../ops/arithmetic";
import { dropout } from "../ops/dropout";
import { gatherRows } from "../ops/rows";
import { dimension, slice } from "../ops/shapes";
import { selfAttention } from "./attention";
import type { EncoderConfig } from "./config";
import { dense, norm } from "./layers";
import type { PackedBatch } from "./packing";
import { POSITION_EMBEDDINGS, TYPE_EMBEDDINGS, WORD_EMBEDDINGS } from "./variables";

export interface EncodeOptions {
  /** Turns dropout on. */
  training: boolean;
  /** The last layer gives states for these tokens alone, in this order, and skips the work for the rest. */
  onlyTokens?: Tensor;
}

/** BERT, RoBERTa or DistilBERT. Returns the embeddings' states and then each layer's, all [tokens, width]. */
export function encode(config: EncoderConfig, weights: Tensors, batch: PackedBatch, options: EncodeOptions): Tensor[] {
  const hiddenDropout = options.training ? config.hiddenDropout : 0;
  const attentionDropout = options.training ? config.attentionDropout : 0;

  const residual = (name: string, x: Tensor, change: Tensor): Tensor =>
    norm(weights, name, add(dropout(dense(weights, `${name}.dense`, change), hiddenDropout), x), config.normEpsilon);

  const layer = (name: string, x: Tensor, onlyTokens?: Tensor): Tensor => {
    const project = (role: string): Tensor => dense(weights, `${name}.attention.self.${role}`, x);
    const wanted = (states: Tensor): Tensor => (onlyTokens ? gatherRows(states, onlyTokens) : states);
    const context = selfAttention(
      [project("query"), project("key"), project("value")],
      batch,
      config.heads,
      attentionDropout,
    );
    const attended = residual(`${name}.attention.output`, wanted(x), wanted(context));
    return residual(`${name}.output`, attended, gelu(dense(weights, `${name}.intermediate.dense`, attended)));
  };

  const words = gatherRows(weights[WORD_EMBEDDINGS]!, batch.ids);
  const typed = config.tokenTypes > 0 ? add(words, gatherRows(weights[TYPE_EMBEDDINGS]!, batch.typeIds)) : words;
  const positions = gatherRows(weights[POSITION_EMBEDDINGS]!, batch.positions);
  const embedded = norm(weights, "embeddings", add(typed, positions), config.normEpsilon);

  const states = [dropout(embedded, hiddenDropout)];
  for (let index = 0; index < config.layers; index++) {
    const isLast = index === config.layers - 1;
    states.push(layer(`encoder.layer.${index}`, states[index]!, isLast ? options.onlyTokens : undefined));
  }
  const withoutFiller = (all: Tensor): Tensor => slice(all, 0, 0, dimension(batch.sequenceOf, 0));
  return states.map((each, at) => (at === config.layers && options.onlyTokens ? each : withoutFiller(each)));
}
