import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { counted } from "@stancebench/core/wording";
import type { NamedBytes } from "./bytes";
import { describeSize, type Limits } from "./limits";
import { tooLarge } from "./refused";
import { isLitter } from "./unpack";

async function listFolder(root: string, limits: Limits): Promise<string[]> {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = join(folder, entry.name).replaceAll(sep, "/");
      if (!isLitter(path)) (entry.isDirectory() ? folders : files).push(path);
    }
    if (files.length + folders.length > limits.entries) throw tooLarge(root, counted(limits.entries, "file"));
  }
  return files.sort();
}

/** A pipe does not tell its size. */
async function readPipe(name: string, pipe: AsyncIterable<Buffer>, { uploadBytes }: Limits): Promise<NamedBytes> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of pipe) {
    size += chunk.length;
    if (size > uploadBytes) throw tooLarge(name, describeSize(uploadBytes));
    chunks.push(chunk);
  }
  return { name, bytes: Buffer.concat(chunks) };
}

/** A file, the files of a folder, or standard input for `-`. Sizes are checked before anything is read. */
export async function readLocalFiles(path: string, limits: Limits): Promise<NamedBytes[]> {
  if (path === "-") return [await readPipe("standard input", process.stdin, limits)];
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? new UsageError(`There is no file or folder at ${path}.`) : error;
  });
  if (!found.isFile() && !found.isDirectory()) return [await readPipe(basename(path), createReadStream(path), limits)];
  const places = found.isDirectory()
    ? (await listFolder(path, limits)).map((name) => ({ name, path: join(path, name) }))
    : [{ name: basename(path), path }];
  const files: NamedBytes[] = [];
  let size = 0;
  for (const place of places) {
    const entry = await stat(place.path);
    if (!entry.isFile()) continue;
    size += entry.size;
    if (size > limits.uploadBytes) throw tooLarge(path, describeSize(limits.uploadBytes));
    files.push({ name: place.name, bytes: await readFile(place.path) });
  }
  return files;
}
