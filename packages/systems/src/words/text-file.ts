import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { openZip } from "@stancebench/nn/weights/zip";

/** Text that may be too large to hold in memory. */
export interface TextFile {
  name: string;
  bytes: number;
  open(): Promise<Readable>;
}

/** Without folders, and without the hidden files that macOS adds. */
export async function zipMembers(path: string): Promise<TextFile[]> {
  const zip = await openZip(path);
  const members: TextFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileName: name, uncompressedSize: bytes } = entry;
    if (name.endsWith("/") || basename(name).startsWith(".")) continue;
    members.push({ name, bytes, open: () => zip.openReadStreamPromise(entry) });
  }
  return members;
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
