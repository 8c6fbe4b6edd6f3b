import { createReadStream, existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { UsageError } from "@stancebench/core/errors";
import { HEAD_FILE } from "@stancebench/systems/transformer/saved-model";
import { MODEL_FILES, WEIGHT_FILES } from "@stancebench/tasks/hub/models";
import { pack } from "tar-stream";

export interface LocalArchive {
  name: string;
  /** Of its files. */
  bytes: number;
  open(): AsyncIterable<Uint8Array>;
}

function packFiles(paths: string[]): AsyncIterable<Uint8Array> {
  const tar = pack();
  async function fill(): Promise<void> {
    for (const path of paths) {
      await pipeline(createReadStream(path), tar.entry({ name: basename(path), size: statSync(path).size }));
    }
    tar.finalize();
  }
  fill().catch((error) => tar.destroy(error));
  return tar as AsyncIterable<Uint8Array>;
}

/** A file as it is, or just those of a folder's files that a runner reads, packed as they are sent. */
export function localArchive(path: string): LocalArchive {
  const name = basename(resolve(path));
  const stats = statSync(path);
  if (!stats.isDirectory()) return { name, bytes: stats.size, open: () => createReadStream(path) };
  const present = [...MODEL_FILES, HEAD_FILE].filter((file) => existsSync(join(path, file)));
  if (!present.includes("config.json")) {
    throw new UsageError(`${path} has no config.json. Name the folder that save_pretrained wrote.`);
  }
  const spareWeights = WEIGHT_FILES.filter((file) => present.includes(file)).slice(1);
  const paths = present.filter((file) => !spareWeights.includes(file)).map((file) => join(path, file));
  const bytes = paths.reduce((sum, each) => sum + statSync(each).size, 0);
  return { name: `${name}.tar`, bytes, open: () => packFiles(paths) };
}
