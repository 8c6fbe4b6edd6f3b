import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { pipeline, type Readable } from "node:stream";
import { promisify } from "node:util";
import { createGunzip } from "node:zlib";
import yauzl from "yauzl";

/** Text that may be too large to hold in memory. */
export interface TextFile {
  name: string;
  bytes: number;
  open(): Promise<Readable>;
}

const openZip = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);

/** Without folders, and without the hidden files that macOS adds. */
export async function zipMembers(path: string): Promise<TextFile[]> {
  const zip = await openZip(path, {});
  const entries: yauzl.Entry[] = [];
  await new Promise((done, fail) =>
    zip
      .on("entry", (entry) => entries.push(entry))
      .on("end", done)
      .on("error", fail),
  );
  async function open(entry: yauzl.Entry): Promise<Readable> {
    const again = await openZip(path, { lazyEntries: true, autoClose: false });
    return promisify<yauzl.Entry, Readable>(again.openReadStream.bind(again))(entry).finally(() => again.close());
  }
  return entries
    .filter(({ fileName }) => !fileName.endsWith("/") && !basename(fileName).startsWith("."))
    .map((entry) => ({ name: entry.fileName, bytes: entry.uncompressedSize, open: () => open(entry) }));
}

/** Bare or gzipped. */
export function fileOnDisk(path: string): Pick<TextFile, "name" | "open"> {
  return {
    name: basename(path),
    // An error in either stream reaches the reader of the last one.
    open: async () =>
      /\.gz$/i.test(path) ? pipeline(createReadStream(path), createGunzip(), () => {}) : createReadStream(path),
  };
}

export async function* linesOf(file: Pick<TextFile, "open">): AsyncGenerator<string> {
  const input = await file.open();
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      if (line.includes("\0")) throw new Error("it is not UTF-8 text");
      yield line;
    }
  } finally {
    input.destroy();
  }
}
