import { randomUUID } from "node:crypto";
import { createReadStream, existsSync, linkSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ignoreMissing } from "@stancebench/competition/files/folder";
import type { FileStore } from "@stancebench/competition/files/store";
import { writeAtomically } from "@stancebench/tasks/atomic-write";

const PASSING = /(^|\/)\.lock$|\.partial(\/|$)/;

export interface KeptFile {
  path: string;
  key: string;
}

/** By path, what changes whenever the file does. */
type Stamps = Map<string, string>;

function stampsOf(folder: string): Stamps {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const stamps: Stamps = new Map();
  for (const path of paths.filter((each) => !PASSING.test(each))) {
    const stats = statSync(join(folder, path));
    if (stats.isFile()) stamps.set(path, `${stats.ino} ${stats.size} ${stats.mtimeMs}`);
  }
  return stamps;
}

/**
 * Keeps a copy of a running job's folder in the file store. Training leaves its folder fit to resume from at every
 * moment, so the copy has only to be of one moment: files are pinned by hard links, and a snapshot during which any
 * of them changed is dropped.
 */
export class FolderMirror {
  #files: KeptFile[] = [];
  #stamps: Stamps = new Map();

  constructor(
    private readonly folder: string,
    private readonly store: FileStore,
    private readonly prefix: string,
  ) {}

  /** False, leaving the folder empty, if the store has lost any of the files. */
  async restore(files: KeptFile[]): Promise<boolean> {
    for (const { path, key } of files) {
      const content = await this.store.read(key);
      if (!content) {
        rmSync(this.folder, { recursive: true, force: true });
        return false;
      }
      await writeAtomically(join(this.folder, path), content);
    }
    this.#files = files;
    this.#stamps = stampsOf(this.folder);
    return true;
  }

  #snapshot(pinned: string): Stamps | undefined {
    try {
      const stamps = stampsOf(this.folder);
      if (isDeepStrictEqual(stamps, this.#stamps)) return undefined;
      for (const path of stamps.keys()) {
        mkdirSync(dirname(join(pinned, path)), { recursive: true });
        linkSync(join(this.folder, path), join(pinned, path));
      }
      return isDeepStrictEqual(stamps, stampsOf(this.folder)) ? stamps : undefined;
    } catch (error) {
      return ignoreMissing(error as NodeJS.ErrnoException);
    }
  }

  async #upload(path: string, pinned: string, signal: AbortSignal): Promise<KeptFile> {
    const key = this.prefix + randomUUID();
    // Opened only when it is read: a stream that is aborted while nothing listens ends the process.
    async function* content(): AsyncGenerator<Uint8Array> {
      yield* createReadStream(join(pinned, path), { highWaterMark: 2 ** 20, signal });
    }
    await this.store.write(key, content());
    return { path, key };
  }

  /** Sends what has changed. The earlier copy stays whole until `commit` has made the new one the job's. */
  async save(commit: (files: KeptFile[]) => Promise<boolean>, signal: AbortSignal): Promise<void> {
    const pinned = `${this.folder}-pinned`;
    try {
      const stamps = this.#snapshot(pinned);
      if (!stamps) return;
      const same = this.#files.filter(({ path }) => stamps.get(path) === this.#stamps.get(path));
      const stale = this.#files.filter((file) => !same.includes(file));
      const files = [...same];
      for (const path of stamps.keys()) {
        if (!same.some((file) => file.path === path)) files.push(await this.#upload(path, pinned, signal));
      }
      const committed = await commit(files);
      if (committed) [this.#files, this.#stamps] = [files, stamps];
      for (const { key } of committed ? stale : files.slice(same.length)) await this.store.remove(key);
    } finally {
      rmSync(pinned, { recursive: true, force: true });
    }
  }
}
