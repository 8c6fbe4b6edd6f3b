import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Progress } from "@stancebench/core/progress";
import type { Source } from "../definition";
import { DownloadFailure, download } from "./download";

/** `a/{b,c}.txt` is `a/b.txt` and `a/c.txt`. */
function expandChoices(pattern: string): string[] {
  const [, before, choices, after] = /^(.*?)\{(.*?)\}(.*)$/.exec(pattern) ?? [];
  if (choices === undefined) return [pattern];
  return choices.split(",").flatMap((choice) => expandChoices(`${before}${choice}${after}`));
}

export function filesOf(source: Source): string[] {
  return source.files.flatMap(expandChoices);
}

function folderOf(mirror: string): string | undefined {
  if (/^https?:\/\//i.test(mirror)) return undefined;
  return mirror.startsWith("file://") ? fileURLToPath(mirror) : mirror;
}

export function isInFolderMirror(mirror: string, taskId: string, source: Source): boolean {
  const folder = folderOf(mirror);
  const holds = (file?: string): boolean => !!folder && !!file && existsSync(join(folder, taskId, file));
  return filesOf(source).every(holds) || holds(source.archive);
}

/** `path` is `<task>/<file>`. Gives nothing if the mirror lacks the file; a DownloadFailure if it cannot be asked. */
export async function readFromMirror(
  mirror: string,
  path: string,
  progress: Progress,
): Promise<Uint8Array | undefined> {
  const folder = folderOf(mirror);
  if (folder !== undefined) return existsSync(join(folder, path)) ? readFile(join(folder, path)) : undefined;
  try {
    return await download(`${mirror.replace(/\/+$/, "")}/${path}`, basename(path), progress);
  } catch (error) {
    // A bucket that may not be listed answers 403 for a file that it lacks.
    if (error instanceof DownloadFailure && (error.status === 404 || error.status === 403)) return undefined;
    throw error;
  }
}
