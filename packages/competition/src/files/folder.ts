import { open, readdir, rm } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import type { FileStore } from "./store";

export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

export function folderStore(location: string): FileStore {
  const root = resolve(location);
  function pathOf(key: string): string {
    const path = join(root, key);
    if (!path.startsWith(root + sep)) throw new Error(`"${key}" is not a key of the file store.`);
    return path;
  }
  return {
    location: root,
    write: async (key, content) => writeAtomically(pathOf(key), content),
    read: async (key) => (await open(pathOf(key)).catch(ignoreMissing))?.createReadStream({ highWaterMark: 2 ** 20 }),
    remove: async (key) => rm(pathOf(key), { force: true }),
    async list(folder) {
      const entries = await readdir(pathOf(folder), { recursive: true, withFileTypes: true }).catch(ignoreMissing);
      return (entries ?? [])
        .filter((entry) => entry.isFile() && !entry.name.endsWith(".partial"))
        .map(({ parentPath, name }) => relative(root, join(parentPath, name)).replaceAll(sep, "/"))
        .sort();
    },
  };
}
