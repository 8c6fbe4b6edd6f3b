import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

export const COMMIT: RegExp = /^[0-9a-f]{40}$/;

/** Makes `path` beside its place and then moves it there, so that no reader sees half of it. */
function publish(path: string, make: (partial: string) => void): void {
  mkdirSync(dirname(path), { recursive: true });
  // Not the process id, which containers that share a cache have in common.
  const partial = `${path}.${randomUUID()}.incomplete`;
  make(partial);
  renameSync(partial, path);
}

/** One repository in huggingface_hub's layout: `refs` name commits, whose `snapshots` link to `blobs`. */
export class RepositoryCache {
  readonly #folder: string;

  constructor(cache: string, kind: string, repo: string) {
    this.#folder = join(cache, [`${kind}s`, ...repo.split("/")].join("--"));
  }

  commitOf(revision: string): string | undefined {
    if (COMMIT.test(revision)) return revision;
    const ref = join(this.#folder, "refs", revision);
    return existsSync(ref) ? readFileSync(ref, "utf8").trim() : undefined;
  }

  setCommit(revision: string, commit: string): void {
    publish(join(this.#folder, "refs", revision), (partial) => writeFileSync(partial, commit));
  }

  snapshot(commit: string, file = ""): string {
    return join(this.#folder, "snapshots", commit, file);
  }

  blob(name: string): string {
    return join(this.#folder, "blobs", name);
  }

  link(commit: string, file: string, blob: string): void {
    const path = this.snapshot(commit, file);
    publish(path, (partial) => symlinkSync(relative(dirname(path), blob), partial));
  }

  isKnownMissing(commit: string, file: string): boolean {
    return existsSync(join(this.#folder, ".no_exist", commit, file));
  }

  setMissing(commit: string, file: string): void {
    publish(join(this.#folder, ".no_exist", commit, file), (partial) => writeFileSync(partial, ""));
  }
}
