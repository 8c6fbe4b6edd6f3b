import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { pipeline, type Readable } from "node:stream";
import { promisify } from "node:util";
import { createGunzip } from "node:zlib";
import { Failure } from "@stancebench/core/errors";
import yauzl from "yauzl";

export interface WordVectors {
  dimensions: number;
  /** A word that has no vector is absent. */
  vectors: Map<string, Float32Array>;
}

/** Stanford's archives hold one file for each width, named like `glove.6B.300d.txt`: this opens the largest. */
async function largestMember(path: string): Promise<Readable> {
  const open = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);
  const zip = await open(path, { autoClose: false });
  try {
    const entries: yauzl.Entry[] = [];
    await new Promise((done, fail) =>
      zip
        .on("entry", (entry) => entries.push(entry))
        .on("end", done)
        .on("error", fail),
    );
    const [largest] = entries.sort((a, b) => b.uncompressedSize - a.uncompressedSize);
    if (!largest) throw new Error("the archive is empty");
    return await promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))(largest);
  } finally {
    zip.close();
  }
}

async function openText(path: string): Promise<Readable> {
  if (/\.zip$/i.test(path)) return largestMember(path);
  // An error in either stream reaches the reader of the last one.
  return /\.gz$/i.test(path) ? pipeline(createReadStream(path), createGunzip(), () => {}) : createReadStream(path);
}

const SEPARATOR = /[ \t]+/;
const WORD2VEC_HEADER = /^\d+[ \t]+\d+$/;

async function parse(input: Readable, wanted: ReadonlySet<string>, signal?: AbortSignal): Promise<WordVectors> {
  const vectors = new Map<string, Float32Array>();
  let dimensions = 0;
  let lineNumber = 0;
  for await (const rawLine of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    signal?.throwIfAborted();
    lineNumber++;
    const line = rawLine.replace(/^[\uFEFF \t]+/, "").trimEnd();
    if (line === "" || (dimensions === 0 && WORD2VEC_HEADER.test(line))) continue;
    const word = line.slice(0, line.search(SEPARATOR));
    // Only the first line and the wanted ones are parsed: that is a fortieth of GloVe.
    if (dimensions > 0 && (!wanted.has(word) || vectors.has(word))) continue;

    const fields = line.split(SEPARATOR).slice(1);
    dimensions ||= fields.length;
    // GloVe 840B has a few phrases with spaces, such as "at name@domain.com".
    if (fields.length > dimensions && Number.isNaN(Number(fields[0]))) continue;
    const vector = Float32Array.from(fields, Number);
    if (dimensions === 0 || vector.length !== dimensions || !vector.every(Number.isFinite)) {
      const numbers = lineNumber > 1 && vectors.size > 0 ? `${dimensions} numbers` : "its numbers";
      throw new Error(`line ${lineNumber} is not a word followed by ${numbers}`);
    }
    if (wanted.has(word)) vectors.set(word, vector);
  }
  if (dimensions === 0) throw new Error("it has no vectors");
  return { dimensions, vectors };
}

/** Streams a file in GloVe's text format (bare, gzipped or zipped), and keeps the vectors of the wanted words. */
export async function readGlove(path: string, wanted: ReadonlySet<string>, signal?: AbortSignal): Promise<WordVectors> {
  let input: Readable | undefined;
  try {
    input = await openText(path);
    return await parse(input, wanted, signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw new Failure(
      `Cannot read word vectors from ${basename(path)}: ${(error as Error).message}. ` +
        "Give a UTF-8 file with a word and its numbers on each line, separated by spaces.",
    );
  } finally {
    input?.destroy();
  }
}
