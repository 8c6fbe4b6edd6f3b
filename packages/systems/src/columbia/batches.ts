import type { Item } from "@stancebench/core/item";
import { mirrorOf, ownersOf, type Packed, pack } from "@stancebench/nn/recurrent/packing";
import { type Thread, threadsOf } from "../conversations/threads";
import { chunked } from "../training/batches";
import type { WordVectors } from "../words/glove";
import { tokenise } from "../words/tokenise";
import type { Vocabulary } from "../words/vocabulary";
import type { ColumbiaConfig } from "./config";

/** A split's posts, ready for the model. A post is known by its position. */
export interface Conversations {
  ids: string[];
  words: string[][];
  threads: Thread[];
}

export interface Lexicon extends WordVectors {
  /** The words that have a trainable row. */
  trainable: Vocabulary;
}

/** The posts of one branch, from its source down. */
export type Branch = number[];

export interface Batch {
  /** What the model is fed. */
  inputs: ReturnType<typeof inputsOf>;
  branches: Branch[];
  /** The post at each row of the packed branches, which is also each row of the stance head. */
  postOfRow: Int32Array;
  /** Of each branch. */
  rows: Int32Array[];
}

export function conversationsOf(posts: readonly Omit<Item, "labels">[], config: ColumbiaConfig): Conversations {
  return {
    ids: posts.map(({ id }) => id),
    words: posts.map(({ text }) => tokenise(text, config.links).slice(0, config.maxPostWords)),
    threads: threadsOf(posts),
  };
}

/** Thread by thread, so that the branches of a batch share posts. */
export function branchesInBatches(threads: readonly Thread[], batchSize: number): Branch[][] {
  return chunked(
    threads.flatMap(({ branches }) => branches),
    batchSize,
  );
}

/** Numbers the distinct values in order of appearance, and rewrites the sequences with those numbers. */
export function numbered<T>(sequences: readonly T[][]): { distinct: T[]; sequences: number[][] } {
  const distinct = [...new Set(sequences.flat())];
  const numbers = new Map(distinct.map((value, number) => [value, number]));
  return { distinct, sequences: sequences.map((sequence) => sequence.map((value) => numbers.get(value)!)) };
}

/** For attention, the branches side by side: `slots` holds the row in each place, and `mask` hides the padding. */
function padded({ rows, starts, values }: Packed): { slots: Int32Array; slotOfRow: Int32Array; mask: Float32Array } {
  const longest = starts.length - 1;
  const slots = new Int32Array(rows.length * longest);
  const slotOfRow = new Int32Array(values.length);
  const mask = new Float32Array(slots.length).fill(-1e9);
  for (const [branch, branchRows] of rows.entries()) {
    slots.set(branchRows, branch * longest);
    mask.fill(0, branch * longest, branch * longest + branchRows.length);
    for (const [depth, row] of branchRows.entries()) slotOfRow[row] = branch * longest + depth;
  }
  return { slots, slotOfRow, mask };
}

type Inputs = Record<
  | "trainableIds"
  | "wordOfToken"
  | "tokenStarts"
  | "tokenMirror"
  | "firstTokens"
  | "lastTokens"
  | "postOfToken"
  | "postOfRow"
  | "rowStarts"
  | "rowMirror"
  | "sourceRows"
  | "slotOfRow",
  Int32Array
> & {
  vectors: Float32Array;
  slots: { shape: number[]; data: Int32Array };
  mask: { shape: number[]; data: Float32Array };
};

function inputsOf(words: string[], posts: Packed, branches: Packed, lexicon: Lexicon): Inputs {
  const vectors = new Float32Array(words.length * lexicon.dimensions);
  for (const [row, word] of words.entries()) vectors.set(lexicon.vectors.get(word) ?? [], row * lexicon.dimensions);
  const { slots, slotOfRow, mask } = padded(branches);
  const shape = [branches.rows.length, branches.starts.length - 1];
  return {
    vectors,
    trainableIds: Int32Array.from(words, (word) => lexicon.trainable.idOf(word)),
    wordOfToken: posts.values,
    tokenStarts: posts.starts,
    tokenMirror: mirrorOf(posts),
    firstTokens: Int32Array.from(posts.rows, (rows) => rows[0]!),
    lastTokens: Int32Array.from(posts.rows, (rows) => rows.at(-1)!),
    postOfToken: ownersOf(posts),
    postOfRow: branches.values,
    rowStarts: branches.starts,
    rowMirror: mirrorOf(branches),
    sourceRows: Int32Array.from(branches.rows, (rows) => rows[0]!),
    slots: { shape, data: slots },
    slotOfRow,
    mask: { shape: [shape[0]!, 1, 1, shape[1]!], data: mask },
  };
}

/** Each distinct word is embedded once and each post encoded once, however many of the branches hold it. */
export function batchOf(branches: Branch[], conversations: Conversations, lexicon: Lexicon): Batch {
  const posts = numbered(branches);
  const words = numbered(posts.distinct.map((post) => conversations.words[post]!));
  const packedBranches = pack(posts.sequences);
  return {
    inputs: inputsOf(words.distinct, pack(words.sequences), packedBranches, lexicon),
    branches,
    postOfRow: packedBranches.values.map((number) => posts.distinct[number]!),
    rows: packedBranches.rows,
  };
}
