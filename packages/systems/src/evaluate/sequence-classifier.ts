import { BadModel } from "@stancebench/core/model-spec";
import { fromCheckpoint } from "@stancebench/nn/encoder/checkpoint-names";
import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import type { TokenSequence } from "@stancebench/nn/encoder/packing";
import { sequenceHeadVariables, sequenceLogits } from "@stancebench/nn/encoder/sequence-head";
import { encoderVariables } from "@stancebench/nn/encoder/variables";
import { checkShape } from "@stancebench/nn/graph/program";
import { readAll } from "@stancebench/nn/graph/variables";
import { softmax } from "@stancebench/nn/ops/activations";
import { readTokenizerSettings } from "@stancebench/nn/tokenizers/settings";
import { type EncodedPair, loadTokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { readWeights } from "@stancebench/nn/weights/read";
import type { Weights } from "@stancebench/nn/weights/weights";
import type { HubContext } from "@stancebench/tasks/hub/files";
import * as z from "zod";
import { type Forward, inferWith } from "../transformer/inference";
import { checkFinite, checkVocabulary } from "./blame";

const headSchema = z.object({
  architectures: z.array(z.string()).nullish(),
  id2label: z.record(z.string(), z.union([z.string(), z.number()]).transform(String)).nullish(),
});

/** The names of a sequence classifier's outputs, from its config.json. */
export function outputNames(config: unknown): string[] {
  const { data } = headSchema.safeParse(config);
  if (!data) throw new BadModel("In config.json, architectures or id2label is not as transformers writes it.");
  const [architecture] = data.architectures ?? [];
  if (architecture && !/^(Bert|Roberta|DistilBert)ForSequenceClassification$/.test(architecture)) {
    throw new BadModel(
      `The model is a ${architecture.slice(0, 80)}, not a sequence classifier. Fine-tune and save an AutoModelForSequenceClassification.`,
    );
  }
  // transformers leaves its two default labels out of the file.
  const names = Object.entries(data.id2label ?? { 0: "LABEL_0", 1: "LABEL_1" });
  if (names.length < 2 || names.some(([output], at) => output !== String(at))) {
    throw new BadModel("In config.json, id2label must name two or more labels, numbered from 0.");
  }
  return names.map(([, name]) => name);
}

/** What `tokenizer(texts, pairs, truncation=True)` gives in transformers, for rows of one text or two. */
export function tokenise(
  folder: string,
  encoder: EncoderConfig,
  rows: readonly (readonly string[])[],
  maxLength?: number,
): EncodedPair[] {
  const { maxTokens, tokenTypes } = encoder;
  const settings = readTokenizerSettings(folder);
  const length = maxLength ?? Math.min(maxTokens, Math.floor(settings.model_max_length ?? Infinity));
  if (length > maxTokens || length < 8) {
    throw new BadModel(`The model reads at most ${maxTokens} tokens, and cannot be given ${length} at a time.`);
  }
  const tokenizer = loadTokenizer(folder);
  checkVocabulary(encoder, tokenizer);
  const hasTypes = tokenTypes > 1 && (settings.model_input_names?.includes("token_type_ids") ?? true);
  // A claim or a source post comes back in many rows.
  const known = new Map<string, number[]>();
  const idsOf = (text: string): number[] => known.get(text) ?? known.set(text, tokenizer.encode(text)).get(text)!;
  return rows.map((texts) => {
    const { ids, typeIds } = tokenizer.fit(texts.map(idsOf), length, settings.truncation_side);
    return { ids, typeIds: hasTypes ? typeIds : typeIds.fill(0) };
  });
}

export async function readClassifierWeights(folder: string, encoder: EncoderConfig, classes: number): Promise<Weights> {
  const weights = fromCheckpoint(encoder, await readWeights(folder), "The model");
  for (const variable of sequenceHeadVariables(encoder, classes)) {
    const value = weights.get(variable.name);
    if (!value) throw new BadModel(`The model lacks ${variable.name}, so it is not a fine-tuned sequence classifier.`);
    checkShape(variable, value);
  }
  checkFinite(weights);
  return weights;
}

/** For each sequence, the probability of each class. Needs `loadRuntime()` first. */
export function classProbabilities(
  encoder: EncoderConfig,
  classes: number,
  values: Weights,
  sequences: readonly TokenSequence[],
  context: HubContext,
): Promise<Float32Array[]> {
  const variables = [...encoderVariables(encoder), ...sequenceHeadVariables(encoder, classes)];
  const forward: Forward = (batch) => softmax(sequenceLogits(encoder, readAll(variables), batch));
  return inferWith(forward, values, encoder, sequences, context);
}
