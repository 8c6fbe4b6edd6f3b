import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { silentProgress } from "@stancebench/core/progress";
import { RepositoryCache } from "@stancebench/tasks/hub/cache";
import { scratchFolder } from "@stancebench/testing/scratch";
import { zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, it } from "vitest";
import { ulmfit } from "./entry";
import { openCorpus, paragraphWords, REPOSITORY } from "./wikitext";

const scratch = scratchFolder();
const hub = { endpoint: "unused", cache: join(scratch, "hub"), offline: true };
const TRAIN = [" \n", " = Title = \n", " \n", " It didn 't cost 1 @,@ 000 . \n", " A well @-@ known <unk> 's café \n"];
const VALID = [" = = Part = = \n", " Held out . \n"];
const EXPECTED = {
  training: "<p> it did n't cost 1,000 . <p> a well - known <unk> 's cafe",
  heldOut: "<p> held out .",
};

const text = (lines) => Buffer.from(lines.join(""));
const parquet = (data, name = "text") =>
  Buffer.from(parquetWriteBuffer({ columnData: [{ name, data, type: "STRING" }], rowGroupSize: 2 }));
const TOKENS = { "wiki.train.tokens": text(TRAIN), "wiki.valid.tokens": text(VALID), "wiki.test.tokens": text(["no"]) };
const SHARDS = {
  "train-00001-of-00002.parquet": parquet(TRAIN.slice(4)),
  "train-00000-of-00002.parquet": parquet(TRAIN.slice(0, 4)),
  "validation-00000-of-00001.parquet": parquet(VALID),
};

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function wordsIn(corpus) {
  const opened = await openCorpus({ ...ulmfit.presets.paper, corpus }, { progress: silentProgress, hub });
  const words = { training: [], heldOut: [] };
  for (const split of Object.keys(words))
    for await (const line of opened[split]()) words[split].push(...paragraphWords(line));
  return { training: words.training.join(" "), heldOut: words.heldOut.join(" ") };
}

it("reads the paper preset's corpus from the hub's Parquet files", async () => {
  write(
    new RepositoryCache(hub.cache, "dataset", REPOSITORY.repo).snapshot(REPOSITORY.revision, "wikitext-103-v1"),
    SHARDS,
  );
  expect(await wordsIn(ulmfit.presets.paper.corpus)).toEqual(EXPECTED);
});

it.each([
  ["tokens", TOKENS],
  ["parquet", SHARDS],
  ["gzipped", { "wiki.train.raw.gz": gzipSync(text(TRAIN)), "wiki.valid.raw.gz": gzipSync(text(VALID)) }],
  ["windows", { "train.txt": `\uFEFF${TRAIN.join("").replaceAll("\n", "\r\n")}`, "valid.txt": text(VALID) }],
])("reads a folder: %s", async (name, files) => {
  expect(await wordsIn(write(join(scratch, name), files))).toEqual(EXPECTED);
});

it("reads the original archive, also when macOS has zipped it again", async () => {
  const zip = zipSync({ "wikitext-103": TOKENS, "__MACOSX/wikitext-103/._wiki.train.tokens": Buffer.alloc(9) });
  write(scratch, { "wikitext-103-v1.zip": zip });
  expect(await wordsIn(join(scratch, "wikitext-103-v1.zip"))).toEqual(EXPECTED);
});

it.each([
  ["no-valid", { "wiki.train.tokens": "a" }, "holds no wiki.valid.tokens"],
  ["twice", { ...TOKENS, "wiki.train.raw": "a" }, "holds wiki.train.raw and wiki.train.tokens"],
  ["utf-16", { ...TOKENS, "wiki.train.tokens": Buffer.from("a b", "utf16le") }, "wiki.train.tokens: it is not UTF-8"],
  ["column", { ...SHARDS, "train-00000-of-00002.parquet": parquet(TRAIN, "body") }, 'no column named "text"'],
])("refuses a folder with the cause: %s", async (name, files, cause) => {
  await expect(wordsIn(write(join(scratch, name), files))).rejects.toThrow(cause);
});

it("refuses a mistyped name", async () => {
  await expect(wordsIn("wikitext103")).rejects.toThrow("wikitext103 is none of these");
});
