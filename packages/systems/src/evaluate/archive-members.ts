import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { crc32, createGunzip } from "node:zlib";
import { BadModel } from "@stancebench/core/model-spec";
import { openZip } from "@stancebench/nn/weights/zip";
import { extract } from "tar-stream";
import type { Entry, ZipFile } from "yauzl";

const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface Member {
  path: string;
  bytes: number;
  isLink: boolean;
  /** Only until the next member is asked for. */
  content(): AsyncIterable<Uint8Array>;
}

/** yauzl checks sizes but not checksums, and weights with a flipped bit would still load. */
async function* zipContent(zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`the checksum of ${entry.fileName} is wrong`);
}

async function* zipMembers(path: string): AsyncGenerator<Member> {
  const zip = await openZip(path);
  for await (const entry of zip.eachEntry()) {
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK;
    yield { path: entry.fileName, bytes: entry.uncompressedSize, isLink, content: () => zipContent(zip, entry) };
  }
}

async function* tarMembers(path: string, gzipped: boolean): AsyncGenerator<Member> {
  const tar = extract();
  // A fault in any of these streams surfaces where the members are read.
  pipeline([createReadStream(path, { highWaterMark: 2 ** 20 }), ...(gzipped ? [createGunzip()] : []), tar], () => {});
  for await (const entry of tar) {
    const { name, size = 0, type } = entry.header;
    yield {
      path: name,
      bytes: size,
      isLink: type === "symlink" || type === "link",
      content: () => entry as AsyncIterable<Uint8Array>,
    };
    entry.resume();
  }
}

/** Of a zip, a tar or a gzipped tar, which are told apart by their first bytes. */
export async function* membersOf(path: string): AsyncGenerator<Member> {
  const start = (await buffer(createReadStream(path, { end: 511 }))).toString("latin1");
  if (start.startsWith("ustar", 257)) yield* tarMembers(path, false);
  else if (start.startsWith("PK")) yield* zipMembers(path);
  else if (start.startsWith("\x1f\x8b")) yield* tarMembers(path, true);
  else throw new BadModel("The file is not a zip, tar or tar.gz. Pack the folder that save_pretrained wrote.");
}
