import { join } from "node:path";
import { readSettings } from "@stancebench/settings/settings";
import { bucketStore } from "./bucket";
import { folderStore } from "./folder";

/** Files too large for the database. A key is a path with `/` between its parts, and is written once. */
export interface FileStore {
  /** For people. It holds no secret. */
  location: string;
  /** Leaves nothing behind if `content` fails, and rejects with its error. */
  write(key: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  /** `undefined` if there is no such file. */
  read(key: string): Promise<AsyncIterable<Uint8Array> | undefined>;
  remove(key: string): Promise<void>;
  /** The keys under a folder, which is given with its last `/`. */
  list(folder: string): Promise<string[]>;
}

/** STANCEBENCH_STORE is a folder or a bucket's address. Without it, files lie in the home. */
export function fileStore(env: Record<string, string | undefined> = process.env): FileStore {
  const location = env.STANCEBENCH_STORE || join(readSettings(env).home, "files");
  return location.includes("://") ? bucketStore(location, env) : folderStore(location);
}

export async function removeFolder(store: FileStore, folder: string): Promise<void> {
  for (const key of await store.list(folder)) await store.remove(key);
}
