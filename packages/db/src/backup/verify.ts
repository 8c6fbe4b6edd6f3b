import { statSync } from "node:fs";
import { Failure, UsageError } from "@stancebench/core/errors";
import type * as z from "zod";
import { damaged, readArchive } from "./archive";
import { FORMAT_VERSION, type Manifest, manifestSchema, type Summary, summarySchema, versionSchema } from "./format";

function parse<T>(file: string, schema: z.ZodType<T>, bytes: Buffer | undefined): T {
  try {
    return schema.parse(JSON.parse(String(bytes)));
  } catch {
    throw damaged(file, "its description is missing");
  }
}

/** Reads a whole backup, which tests its checksum, and says what it holds. */
export async function verifyBackup(file: string): Promise<{ manifest: Manifest; summary: Summary }> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`There is no file ${file}.`);
  const described = new Map<string, Buffer>();
  for await (const { name, bytes } of readArchive(file)) if (!name.includes("/")) described.set(name, bytes);
  if (parse(file, versionSchema, described.get("backup.json")).version > FORMAT_VERSION) {
    throw new Failure(`${file} was made by a later Stancebench. Upgrade to restore it.`);
  }
  return {
    manifest: parse(file, manifestSchema, described.get("backup.json")),
    summary: parse(file, summarySchema, described.get("end.json")),
  };
}
