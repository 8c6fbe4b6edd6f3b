import { randomUUID } from "node:crypto";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** Longer than any writer waits for more content. */
const ABANDONED_AFTER_MS = 3_600_000;

/** Node does not say which file it was that a full disk had no room for. */
export function namingPath(path: string, error: unknown): unknown {
  if (error instanceof Error && "syscall" in error && !("path" in error)) error.message += ` '${path}'`;
  return error;
}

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
  } catch (error) {
    throw namingPath(path, error);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Deletes what writers of this path left when they were killed. */
export async function removeAbandoned(path: string): Promise<void> {
  const folder = dirname(path);
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.startsWith(`${basename(path)}.`) || !name.endsWith(".partial")) continue;
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS) await rm(join(folder, name), { force: true });
  }
}
