import { statSync } from "node:fs";
import { basename } from "node:path";
import { Failure } from "@stancebench/core/errors";
import type { HostTensor } from "@stancebench/nn/graph/tensor";
import { loadTokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { readWeights } from "@stancebench/nn/weights/read";
import { fetchHubFile, type HubContext } from "@stancebench/tasks/hub/files";
import { fetchModel } from "@stancebench/tasks/hub/models";
import { readGlove, type WordVectors } from "./glove";

export const HUB_GLOVE = "stanfordnlp/glove";

/** About the spread of GloVe's numbers. The trainable part of an embedding is added to vectors of this size. */
const SPREAD = 0.4;

export interface PretrainedVectors extends WordVectors {
  /** For the run's report. */
  source: string;
}

/** Gives each column a mean of 0 and the same spread, in place. */
function standardise({ shape, data }: HostTensor): void {
  const [rows, width] = shape as [number, number];
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  for (let at = 0; at < data.length; at++) {
    sums[at % width]! += data[at]!;
    squares[at % width]! += data[at]! ** 2;
  }
  const means = sums.map((sum) => sum / rows);
  const scales = squares.map((square, column) => SPREAD / Math.sqrt(square / rows - means[column]! ** 2 + 1e-12));
  for (let at = 0; at < data.length; at++) data[at] = (data[at]! - means[at % width]!) * scales[at % width]!;
}

/** A word's vector is the mean of its pieces' rows in a BERT or RoBERTa embedding table. */
async function fromEncoder(name: string, words: ReadonlySet<string>, context: HubContext): Promise<PretrainedVectors> {
  const { folder, revision } = await fetchModel(name, context);
  const [, table] = [...(await readWeights(folder))].find(([key]) => key.endsWith("word_embeddings.weight")) ?? [];
  if (!table)
    throw new Failure(`${name} has no table of word embeddings. Name a BERT or RoBERTa model, or a GloVe file.`);
  standardise(table);
  const tokenizer = loadTokenizer(folder);
  const dimensions = table.shape[1]!;
  const vectors = new Map<string, Float32Array>();
  for (const word of words) {
    // RoBERTa spells a word differently after a space, as most words are.
    const pieces = tokenizer.encode(` ${word}`).filter((piece) => !tokenizer.specialIds.has(piece));
    const mean = (_: number, column: number): number =>
      pieces.reduce((sum, piece) => sum + table.data[piece * dimensions + column]!, 0) / pieces.length;
    if (pieces.length > 0) vectors.set(word, new Float32Array(dimensions).map(mean));
  }
  return { dimensions, vectors, source: `the embedding table of ${name} (${revision.slice(0, 7)}), not GloVe` };
}

async function fromGlove(path: string, words: ReadonlySet<string>, context: HubContext): Promise<PretrainedVectors> {
  const step = context.progress.start(`Reading word vectors from ${basename(path)}`);
  const read = await readGlove(path, words, context.signal);
  step.finish();
  return { ...read, source: `${basename(path)} (${read.dimensions} dimensions)` };
}

/** `name` is a file in GloVe's text format, GloVe's own repository on the hub, or an encoder's hub id or folder. */
export async function loadWordVectors(
  name: string,
  words: ReadonlySet<string>,
  context: HubContext,
): Promise<PretrainedVectors> {
  if (name === HUB_GLOVE) return fromGlove(await fetchHubFile({ repo: name }, "glove.6B.zip", context), words, context);
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) return fromGlove(name, words, context);
  if (/\.(txt|vec|gz|zip)$/i.test(name)) throw new Failure(`There is no file ${name}. Check the path in "vectors".`);
  return fromEncoder(name, words, context);
}
