import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Readers see the old file or the whole new one, even after a crash or with two writers at once. */
export async function writeAtomically(
  path: string,
  content: Parameters<typeof writeFile>[1],
  mode?: number,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await writeFile(partial, content, { flush: true, mode });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
