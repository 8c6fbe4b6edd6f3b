import { Failure } from "@stancebench/core/errors";
import { BadModel } from "@stancebench/core/model-spec";
import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import type { EncodedPair } from "@stancebench/nn/tokenizers/tokenizer";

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
