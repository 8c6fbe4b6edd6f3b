import type { Random } from "@stancebench/core/random";
import type { EncodedPair, Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";

const UNSEEN_COUNT = 0.1;

export interface MaskedBatch {
  pairs: EncodedPair[];
  /** Of the tokens to predict, counted through the batch's pairs laid end to end. */
  positions: number[];
  targets: number[];
}

export interface Masking extends Pick<Tokenizer, "maskId" | "specialIds"> {
  share: number;
  vocabularySize: number;
}

/** BERT's masking: of the chosen tokens 80% become the mask, 10% a random token, and 10% stay. */
export function maskTokens(pairs: readonly EncodedPair[], masking: Masking, random: Random): MaskedBatch {
  const positions: number[] = [];
  const targets: number[] = [];
  let position = -1;
  function mask(id: number): number {
    position++;
    if (masking.specialIds.has(id) || random.uniform() >= masking.share) return id;
    positions.push(position);
    targets.push(id);
    const draw = random.uniform();
    if (draw < 0.8) return masking.maskId;
    return draw < 0.9 ? random.below(masking.vocabularySize) : id;
  }
  return { pairs: pairs.map(({ ids, typeIds }) => ({ ids: ids.map(mask), typeIds })), positions, targets };
}

/**
 * Each token's log frequency in the texts, to start the bias of a new masked-word head. From a bias of zero, a short run
 * is spent bending the encoder itself to say which words are common.
 */
export function logFrequencies(texts: readonly number[][], vocabularySize: number): Float32Array {
  const counts = new Float32Array(vocabularySize).fill(UNSEEN_COUNT);
  for (const id of texts.flat()) counts[id]!++;
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => Math.log(count / total));
}
