import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { Failure, UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { fileOnDisk, linesOf, zipMembers } from "../words/text-file";

/** Lines of text, which can be read more than once: WikiText-103 is too large to keep as strings. */
export type Lines = () => AsyncIterable<string> | Iterable<string>;

export interface Corpus {
  training: Lines;
  heldOut: Lines;
}

export interface CorpusFile {
  name: string;
  lines: Lines;
}

/** As the hub has WikiText: one column, `text`. */
async function* parquetLines(path: string): AsyncGenerator<string> {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    for (const { text } of await parquetReadObjects({ file, metadata, rowStart, rowEnd })) {
      if (text === undefined) throw new Error('it has no column named "text"');
      yield text ?? "";
    }
    rowStart = rowEnd;
  }
}

export function corpusFile(path: string): CorpusFile {
  return {
    name: basename(path),
    lines: () => (path.endsWith(".parquet") ? parquetLines(path) : linesOf(fileOnDisk(path))),
  };
}

function unreadable(name: string, error: unknown): Failure {
  return new Failure(`Cannot read the corpus from ${name}: ${(error as Error).message}.`);
}

export function linesOfAll(files: readonly CorpusFile[]): Lines {
  return async function* () {
    for (const { name, lines } of files) {
      try {
        yield* lines();
      } catch (error) {
        throw unreadable(name, error);
      }
    }
  };
}

function pathsIn(corpus: string): string[] {
  const found = statSync(corpus, { throwIfNoEntry: false });
  if (found?.isDirectory()) return readdirSync(corpus).flatMap((name) => (name[0] === "." ? [] : join(corpus, name)));
  if (found && /\.zip$/i.test(corpus)) return [corpus];
  throw new UsageError(`corpus is wikitext-small, wikitext-103, a folder or a zip, and ${corpus} is none of these.`);
}

export function bytesOnDisk(corpus: string): number {
  return pathsIn(corpus).reduce((sum, path) => sum + statSync(path).size, 0);
}

/** A split is one text file, such as `wiki.train.tokens`, or Parquet shards, such as `train-00000-of-00002.parquet`. */
function splitOf(corpus: string, files: readonly CorpusFile[], split: "train" | "valid"): Lines {
  const pattern = new RegExp(`(^|[./])${split}[^/]*\\.(tokens|raw|txt|parquet)(\\.gz)?$`, "i");
  const found = files.filter(({ name }) => pattern.test(name)).sort((a, b) => a.name.localeCompare(b.name));
  const names = found.map(({ name }) => name);
  if (found.length === 0)
    throw new UsageError(`${corpus} holds no wiki.${split}.tokens, nor Parquet files of that split.`);
  if (found.length > 1 && !names.every((name) => name.endsWith(".parquet"))) {
    throw new UsageError(`${corpus} holds ${listed(names)}. Leave just one of them there.`);
  }
  return linesOfAll(found);
}

/** A folder or zip with WikiText's training and validation splits, or with any text under such names. */
export async function openLocalCorpus(corpus: string): Promise<Corpus> {
  const paths = pathsIn(corpus);
  const files =
    paths[0] === corpus
      ? await zipMembers(corpus).then(
          (members) => members.map((member) => ({ name: member.name, lines: () => linesOf(member) })),
          (error) => Promise.reject(unreadable(corpus, error)),
        )
      : paths.map(corpusFile);
  return { training: splitOf(corpus, files, "train"), heldOut: splitOf(corpus, files, "valid") };
}
