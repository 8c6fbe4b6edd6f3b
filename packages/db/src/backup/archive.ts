// A backup is a gzipped tar of small entries, so that neither writing nor reading holds more than one of them.
import { createReadStream, createWriteStream } from "node:fs";
import { link, rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, createGzip } from "node:zlib";
import { Failure } from "@stancebench/core/errors";
import { extract, pack } from "tar-stream";

/** Above the largest row that the site stores, written out as text. */
const MAX_ENTRY_BYTES = 500 * 2 ** 20;

export interface Entry {
  name: string;
  bytes: Buffer;
}

export function damaged(path: string, cause: string): Failure {
  return new Failure(`${path} is damaged, or is not a Stancebench backup (${cause}). Nothing was restored.`);
}

/** The file appears only when it is whole and on the disk, and never takes another's place. */
export async function writeArchive(path: string, entries: AsyncIterable<Entry>): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  const tar = pack();
  const fill = async (): Promise<void> => {
    for await (const { name, bytes } of entries) {
      await new Promise<void>((resolve, reject) =>
        tar.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve())).on("error", reject),
      );
    }
    tar.finalize();
  };
  try {
    fill().catch((error) => tar.destroy(error));
    const file = createWriteStream(draft, { mode: 0o600, flush: true });
    await pipeline(tar, createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 2 ** 18 }), file);
    await link(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** gzip's checksum is at the very end, so the entries are known to be sound only once they have all been read. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const tar = extract();
  const reading = pipeline(createReadStream(path), createGunzip({ chunkSize: 2 ** 18 }), tar);
  reading.catch(() => {});
  try {
    for await (const entry of tar) {
      if (entry.header.size! > MAX_ENTRY_BYTES) throw new Error("an entry is too large");
      yield { name: entry.header.name, bytes: await buffer(entry as unknown as Readable) };
    }
    await reading;
  } catch (error) {
    throw error instanceof Error && !("syscall" in error) ? damaged(path, error.message) : error;
  }
}
