import { basename } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { fileOnDisk, linesOf, type TextFile, zipMembers } from "./text-file";

export interface WordVectors {
  dimensions: number;
  /** A word that has no vector is absent. */
  vectors: Map<string, Float32Array>;
}

const SEPARATOR = /[ \t]+/;
const WORD2VEC_HEADER = /^\d+[ \t]+\d+$/;

/** Stanford's archives hold one file for each width, named like `glove.6B.300d.txt`. */
async function largestMember(path: string): Promise<TextFile> {
  const [largest] = (await zipMembers(path)).sort((a, b) => b.bytes - a.bytes);
  if (!largest) throw new Error("the archive is empty");
  return largest;
}

async function parse(
  lines: AsyncIterable<string>,
  wanted: ReadonlySet<string>,
  signal?: AbortSignal,
): Promise<WordVectors> {
  const vectors = new Map<string, Float32Array>();
  /** Words whose vector is from a capitalised spelling, and so gives way to a lower-case one. */
  const borrowed = new Set<string>();
  let dimensions = 0;
  let lineNumber = 0;
  for await (const rawLine of lines) {
    signal?.throwIfAborted();
    lineNumber++;
    const line = rawLine.replace(/^[\uFEFF \t]+/, "").trimEnd();
    if (line === "" || (dimensions === 0 && WORD2VEC_HEADER.test(line))) continue;
    const spelling = line.split(SEPARATOR, 1)[0]!;
    const word = spelling.toLowerCase();
    const needed = wanted.has(word) && (!vectors.has(word) || (borrowed.has(word) && spelling === word));
    // Only the first line and the needed ones are parsed: that is a fortieth of GloVe.
    if (dimensions > 0 && !needed) continue;

    const fields = line.split(SEPARATOR).slice(1);
    // GloVe 840B has a few phrases with spaces, such as "at name@domain.com".
    if (dimensions > 0 && fields.length > dimensions && Number.isNaN(Number(fields[0]))) continue;
    const vector = Float32Array.from(fields, Number);
    if (vector.length === 0 || vector.length !== (dimensions || vector.length) || !vector.every(Number.isFinite)) {
      throw new Error(`line ${lineNumber} is not a word followed by ${dimensions || "its"} numbers`);
    }
    dimensions = vector.length;
    if (!needed) continue;
    vectors.set(word, vector);
    if (spelling === word) borrowed.delete(word);
    else borrowed.add(word);
  }
  if (dimensions === 0) throw new Error("it has no vectors");
  return { dimensions, vectors };
}

/** Streams a file in GloVe's text format (bare, gzipped or zipped), and keeps the vectors of the wanted words. */
export async function readGlove(path: string, wanted: ReadonlySet<string>, signal?: AbortSignal): Promise<WordVectors> {
  try {
    return await parse(linesOf(/\.zip$/i.test(path) ? await largestMember(path) : fileOnDisk(path)), wanted, signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw new Failure(
      `Cannot read word vectors from ${basename(path)}: ${(error as Error).message}. ` +
        "Give a UTF-8 file with a word and its numbers on each line, separated by spaces, with decimal points.",
    );
  }
}
