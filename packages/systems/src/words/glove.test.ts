import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { silentProgress } from "@stancebench/core/progress";
import { RepositoryCache } from "@stancebench/tasks/hub/cache";
import { scratchFolder } from "@stancebench/testing/scratch";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readGlove } from "./glove";
import { HUB_GLOVE, loadWordVectors } from "./word-vectors";

const scratch = scratchFolder();
const CLEAN = 'the 0.5 -1 2\n" 1 1 1\nunwanted 9 9 9\nfake 0.25 0 -3\n';
const WANTED = new Set(["the", '"', "fake", "absent"]);
const EXPECTED = { the: [0.5, -1, 2], '"': [1, 1, 1], fake: [0.25, 0, -3] };
const archive = zipSync({
  "glove.6B.1d.txt": Buffer.from("the 1\n"),
  "glove.6B.3d.txt": Buffer.from(CLEAN),
  "__MACOSX/._glove.6B.3d.txt": Buffer.alloc(500),
});

const plain = ({ vectors }) => Object.fromEntries([...vectors].map(([word, vector]) => [word, [...vector]]));

function read(name, content) {
  writeFileSync(join(scratch, name), content);
  return readGlove(join(scratch, name), WANTED);
}

describe("a file of word vectors", () => {
  it.each([
    ["clean.txt", CLEAN],
    ["windows.txt", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}\r\n`],
    ["no-last-newline.txt", CLEAN.trimEnd()],
    ["tabs.txt", CLEAN.replaceAll(" ", "\t")],
    ["fasttext.vec", `4 3\n${CLEAN.replaceAll("\n", " \n")}`],
    ["exponents.txt", CLEAN.replace("0.25", "2.5E-01")],
    ["phrases.txt", CLEAN.replace("unwanted", "fake news")],
    ["repeated.txt", `${CLEAN}the 7 7 7\n`],
    ["cased.txt", `The 7 7 7\n${CLEAN.replace("fake", "Fake")}THE 8 8 8\nFAKE 8 8 8\n`],
    ["vectors.txt.gz", gzipSync(CLEAN)],
    ["glove.6B.zip", archive],
  ])("gives just the wanted words from %s", async (name, content) => {
    expect(plain(await read(name, content))).toEqual(EXPECTED);
  });

  it.each([
    ["cut.txt", CLEAN.slice(0, -4), "line 4 is not a word followed by 3 numbers"],
    ["commas.txt", CLEAN.replaceAll(".", ","), "line 1 is not a word followed by its numbers"],
    ["table.csv", CLEAN.replaceAll(" ", ","), "line 1 is not a word followed by its numbers"],
    ["utf-16.txt", Buffer.from(`\uFEFF${CLEAN}`, "utf16le"), "it is not UTF-8 text"],
    ["empty.txt", "", "it has no vectors"],
    ["cut.txt.gz", gzipSync(CLEAN).subarray(0, 30), "unexpected end of file"],
    ["cut.zip", archive.subarray(0, 100), "not a zip file"],
  ])("is refused with the cause: %s", async (name, content, cause) => {
    await expect(read(name, content)).rejects.toThrow(new RegExp(`Cannot read word vectors from ${name}: .*${cause}`));
  });
});

describe("the vectors setting", () => {
  const hub = { endpoint: "unused", cache: join(scratch, "hub"), offline: true };
  const context = { progress: silentProgress, hub };

  it("takes GloVe's archive from the hub's cache, and says so", async () => {
    const cache = new RepositoryCache(hub.cache, "model", HUB_GLOVE);
    const commit = "a".repeat(40);
    const path = cache.snapshot(commit, "glove.6B.zip");
    cache.setCommit("main", commit);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, archive);
    const loaded = await loadWordVectors(HUB_GLOVE, WANTED, context);
    expect(plain(loaded)).toEqual(EXPECTED);
    expect(loaded.source).toBe("glove.6B.zip (3 dimensions)");
  });

  it("does not take a mistyped file for a model on the hub", async () => {
    await expect(loadWordVectors("data/glove.txt", WANTED, context)).rejects.toThrow("There is no file data/glove.txt");
  });
});
