import { Failure } from "@stancebench/core/errors";
import { DYNAMIC, float32, int32, type Tensor } from "../graph/tensor";
import { attentionLayout, LAYOUT_INPUTS, type Span } from "./attention-layout";
import type { EncoderConfig } from "./config";

export interface TokenSequence {
  ids: ArrayLike<number>;
  typeIds: ArrayLike<number>;
}

const ROW_MULTIPLE = 32;

/** oneDNN compiles a kernel for each number of rows that it meets, and keeps it, at over a megabyte. So let it meet few. */
export function filledRows(rows: number): number {
  return Math.ceil(rows / ROW_MULTIPLE) * ROW_MULTIPLE;
}

/** Spread these into a step's inputs. A batch's sequences lie end to end, in their given order, and then a filler. */
export const PACKED_INPUTS = {
  ids: int32(DYNAMIC),
  typeIds: int32(DYNAMIC),
  positions: int32(DYNAMIC),
  /** For each token but the filler's: its sequence, and 1 if it belongs to the first text of its pair. */
  sequenceOf: int32(DYNAMIC),
  inText: float32(DYNAMIC, 1),
  /** For each sequence, its first token. */
  starts: int32(DYNAMIC),
  ...LAYOUT_INPUTS,
};

export type PackedBatch = Record<keyof typeof PACKED_INPUTS, Tensor>;
export type PackedFeeds = ReturnType<typeof attentionLayout> &
  Record<"ids" | "typeIds" | "positions" | "sequenceOf" | "starts", Int32Array> & { inText: Float32Array };

function checkRange(values: Int32Array, end: number, what: string): void {
  const stray = values.find((value) => value < 0 || value >= end);
  if (stray === undefined) return;
  throw new Failure(
    `The tokenizer gave ${what} ${stray}, but the model has only ${end}. Use the model's own tokenizer.`,
  );
}

function positionsOf({ family, paddingId }: EncoderConfig, ids: ArrayLike<number>): Int32Array {
  if (family !== "roberta") return Int32Array.from(ids, (_, position) => position);
  let position = paddingId;
  return Int32Array.from(ids, (id) => (id === paddingId ? paddingId : ++position));
}

export function pack(config: EncoderConfig, sequences: readonly TokenSequence[]): PackedFeeds {
  let tokens = 0;
  const spans = sequences.map(({ ids: { length } }): Span => {
    if (length < 1 || length > config.maxTokens) {
      throw new Failure(`The model reads 1 to ${config.maxTokens} tokens at a time, but was given ${length}.`);
    }
    tokens += length;
    return { start: tokens - length, length };
  });
  const rows = filledRows(tokens);
  const column = (): Int32Array => new Int32Array(rows);
  const real = { sequenceOf: new Int32Array(tokens), inText: new Float32Array(tokens) };
  const columns = { ids: column(), typeIds: column(), positions: column(), ...real };
  for (const [index, { start, length }] of spans.entries()) {
    const { ids, typeIds } = sequences[index]!;
    columns.ids.set(ids, start);
    columns.typeIds.set(typeIds, start);
    columns.positions.set(positionsOf(config, ids), start);
    columns.sequenceOf.fill(index, start, start + length);
    // The separator that ends the sequence also ends its first text.
    columns.inText.fill(1, start, columns.ids.indexOf(ids[length - 1]!, start) + 1);
  }
  checkRange(columns.ids, config.vocabularySize, "token");
  if (config.tokenTypes > 0) checkRange(columns.typeIds, config.tokenTypes, "token type");
  const starts = Int32Array.from(spans, ({ start }) => start);
  const filler = rows > tokens ? [{ start: tokens, length: rows - tokens }] : [];
  return { ...columns, starts, ...attentionLayout([...spans, ...filler], rows, config.heads) };
}
