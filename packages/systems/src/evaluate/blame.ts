import { Failure } from "@stancebench/core/errors";
import { BadModel } from "@stancebench/core/model-spec";
import { formatCount } from "@stancebench/core/wording";
import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import type { EncodedPair, Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import type { Weights } from "@stancebench/nn/weights/weights";

/** Runs work that only reads the model's files, so that what it refuses is the model's fault. Our paths are left out. */
export async function blamingModel<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new BadModel(error.message.replaceAll(`${folder}/`, "").replaceAll(folder, "The model"));
  }
}

/** A tokenizer's library reports a faulty file with errors of any kind, and their words may quote a hidden text. */
export function blamingTokenizer<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure || "syscall" in (error as Error)) throw error;
    throw new BadModel("The model's tokenizer does not work. Save it again with save_pretrained.");
  }
}

/** Does not say which token, since that would give away a word of a hidden text. */
export function checkTokens({ vocabularySize, tokenTypes }: EncoderConfig, sequences: readonly EncodedPair[]): void {
  const within = (values: number[], end: number): boolean => values.every((value) => value >= 0 && value < end);
  if (sequences.every(({ ids, typeIds }) => within(ids, vocabularySize) && within(typeIds, tokenTypes || 2))) return;
  throw new BadModel("The tokenizer gives tokens that the model lacks. Save the two together.");
}

/** Checked whole, and before any text is read, so that a refusal tells nothing of the hidden texts. */
export function checkVocabulary({ vocabularySize }: EncoderConfig, tokenizer: Tokenizer): void {
  if (tokenizer.vocabularySize <= vocabularySize) return;
  throw new BadModel(
    `The tokenizer has ${formatCount(tokenizer.vocabularySize)} tokens and the model ${formatCount(vocabularySize)}. Call resize_token_embeddings, and save the two together.`,
  );
}

/** For the same reason. */
export function checkFinite(weights: Weights): void {
  for (const [name, { data }] of weights) {
    let zero = 0;
    for (let at = 0; at < data.length; at++) zero += data[at]! * 0;
    if (zero !== 0)
      throw new BadModel(`Some values of ${name.slice(0, 100)} are not numbers. Training may have diverged.`);
  }
}
