import { UsageError } from "@stancebench/core/errors";
import { fromCheckpoint } from "@stancebench/nn/encoder/checkpoint-names";
import { type EncoderConfig, parseEncoderConfig } from "@stancebench/nn/encoder/config";
import { type EncodedPair, loadTokenizer, type Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { readWeights } from "@stancebench/nn/weights/read";
import type { Weights } from "@stancebench/nn/weights/weights";
import { digestOf } from "@stancebench/tasks/cache";
import type { HubContext } from "@stancebench/tasks/hub/files";
import { locateModel, type ModelFiles } from "@stancebench/tasks/hub/models";
import type { Example, Reading } from "./examples";
import type { BackboneConfig } from "./settings";

/** A pretrained encoder, checked and ready to tokenise. Its weights are fetched only when asked for. */
export interface Backbone {
  files: ModelFiles;
  /** Stands for the starting weights in the keys of cached stages. */
  digest: string;
  encoder: EncoderConfig;
  tokenizer: Tokenizer;
  reading: Reading;
  pair(example: Pick<Example, "text" | "claim">): EncodedPair;
  weights(): Promise<Weights>;
}

export async function openBackbone(
  { backbone: name, layers }: BackboneConfig,
  reading: Reading,
  context: HubContext,
): Promise<Backbone> {
  const { maxLength } = reading;
  const files = await locateModel(name, context);
  const whole = parseEncoderConfig(files.config, name);
  if (maxLength > whole.maxTokens) {
    throw new UsageError(`${name} reads at most ${whole.maxTokens} tokens. Lower maxLength from ${maxLength}.`);
  }
  const encoder = layers === "all" ? whole : { ...whole, layers: Math.min(layers, whole.layers) };
  const tokenizer = loadTokenizer(files.folder);
  return {
    files,
    digest: digestOf([files.revision, encoder, maxLength]),
    encoder,
    tokenizer,
    reading,
    pair: ({ text, claim }) => tokenizer.pair(text, claim, maxLength),
    async weights() {
      await files.fetchWeights();
      const stored = [...fromCheckpoint(encoder, await readWeights(files.folder), name)];
      // A backbone that was fine-tuned before has a classifier of its own, for other labels.
      return new Map(stored.filter(([weight]) => /^(embeddings|encoder|pooler|mlm)\./.test(weight)));
    },
  };
}
