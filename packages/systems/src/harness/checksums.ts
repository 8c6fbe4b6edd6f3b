import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import * as z from "zod";

/** The CRC-32 of each file, by its path in a folder. They show accidents, not tampering. */
export const checksumsSchema = z.record(z.string(), z.int());

export type Checksums = z.infer<typeof checksumsSchema>;

/** Paths in the folder, at any depth. */
export function filesIn(folder: string): string[] {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return paths.filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile());
}

async function checksumOf(path: string): Promise<number> {
  let checksum = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 22 })) checksum = crc32(chunk, checksum);
  return checksum;
}

export async function checksumsOf(folder: string, files: readonly string[]): Promise<Checksums> {
  const checksums: Checksums = {};
  for (const file of files) checksums[file] = await checksumOf(join(folder, file));
  return checksums;
}

/** Says what is wrong with the first file that is not as it was written, if there is one. */
export async function findDamage(folder: string, checksums: Checksums): Promise<string | undefined> {
  const present = filesIn(folder);
  for (const [file, checksum] of Object.entries(checksums)) {
    const path = join(folder, file);
    if (!present.includes(file)) return `${path} is missing.`;
    if ((await checksumOf(path)) !== checksum) return `${path} is damaged, or comes from another run.`;
  }
  return undefined;
}
