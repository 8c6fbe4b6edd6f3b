import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";

export interface ZipEntry {
  name: string;
  /** As declared. Reading fails as soon as the data outgrows it. */
  size: number;
  read(): Promise<Uint8Array>;
}

async function readEntry(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw new Error("it is protected by a password");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("its contents do not match their checksum");
  return bytes;
}

async function listEntries(zip: ZipFile): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = String(entry.fileName).replaceAll("\\", "/");
    entries.push({ name, size: entry.uncompressedSize, read: () => readEntry(zip, entry) });
  }
  return entries;
}

/** Names are only ever shown, never used as paths, so any name is allowed. */
export async function openZip(bytes: Uint8Array): Promise<{ count: number; entries(): Promise<ZipEntry[]> }> {
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const zip = await yauzl.fromBufferPromise(data, { decodeStrings: false });
  return { count: zip.entryCount, entries: () => listEntries(zip) };
}
