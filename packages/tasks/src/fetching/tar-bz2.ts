import { posix } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { Progress } from "@stancebench/core/progress";
import { extract } from "tar-stream";
import unbzip2 from "unbzip2-stream";
import type { Files } from "../loaders/loader";

const CHUNK_BYTES = 2 ** 18;

/** The wanted files, by name, whatever folder they are in. */
export async function unpackTarBz2(archive: Uint8Array, wanted: string[], progress: Progress): Promise<Files> {
  const step = progress.start("Unpacking", { total: archive.length, unit: "bytes" });
  function* chunks(): Generator<Buffer> {
    for (let at = 0; at < archive.length; at += CHUNK_BYTES) {
      step.update(at);
      yield Buffer.from(archive.subarray(at, at + CHUNK_BYTES));
    }
  }
  const files: Files = new Map();
  const entries = extract();
  async function collect(): Promise<void> {
    for await (const entry of entries) {
      const name = posix.basename(entry.header.name);
      if (wanted.includes(name)) files.set(name, await buffer(entry));
      else entry.resume();
    }
  }
  await Promise.all([collect(), pipeline(Readable.from(chunks()), unbzip2(), entries)]);
  step.finish();
  return files;
}
