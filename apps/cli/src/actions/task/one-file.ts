import { UsageError } from "@stancebench/core/errors";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { readLocalFiles } from "@stancebench/formats/local-files";

export async function readOneFile(path: string): Promise<NamedBytes> {
  const [file, ...more] = await readLocalFiles(path, LOCAL_LIMITS);
  if (!file || more.length > 0) throw new UsageError(`${path} is a folder. Name a file.`);
  return file;
}
