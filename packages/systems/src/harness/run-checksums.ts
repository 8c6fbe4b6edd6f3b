import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { type Checksums, checksumsOf, checksumsSchema, filesIn, findDamage } from "./checksums";
import { readOrAdvise } from "./read-or-advise";

export const CHECKSUMS_FILE = "checksums.json";

/** Where systems save their models. A part is a run of its own. */
const MODEL_FILE = /^(?!parts\/|stages\/)(.*\/)?models?\//;

export function modelFilesIn(folder: string): string[] {
  return filesIn(folder).filter((file) => MODEL_FILE.test(file));
}

function readChecksums(folder: string): Checksums {
  const path = join(folder, CHECKSUMS_FILE);
  return existsSync(path) ? readOrAdvise(path, checksumsSchema, "Delete it, to use the run unchecked.") : {};
}

/** Notes the checksums of files that were just written, beside those of the run's other files. */
export async function recordChecksums(folder: string, files: readonly string[]): Promise<void> {
  const checksums = { ...readChecksums(folder), ...(await checksumsOf(folder, files)) };
  await writeAtomically(join(folder, CHECKSUMS_FILE), JSON.stringify(checksums, null, 2));
}

/** Fails with `fix` unless the files that are about to be read are as the run wrote them. */
export async function requireIntact(folder: string, isRead: (file: string) => boolean, fix: string): Promise<void> {
  // A whole model that is gone was deleted for its space, and may not be the one that is needed.
  const isKept = (file: string): boolean => existsSync(join(folder, dirname(file)));
  const checksums = Object.entries(readChecksums(folder)).filter(([file]) => isRead(file) && isKept(file));
  const damage = await findDamage(folder, Object.fromEntries(checksums));
  if (damage) throw new Failure(`${damage} ${fix} To use the run as it is, delete its ${CHECKSUMS_FILE}.`);
}
