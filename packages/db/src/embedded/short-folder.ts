import { mkdtempSync, rmSync } from "node:fs";

export interface ShortFolder {
  path: string;
  remove(): void;
}

/** A new folder that only its owner can enter. It is in /tmp because a socket's path must fit in about 100 bytes. */
export function makeShortFolder(): ShortFolder {
  const path = mkdtempSync("/tmp/stancebench-");
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
