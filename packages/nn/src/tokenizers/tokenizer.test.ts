import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";
import { loadTokenizer } from "./tokenizer";

const scratch = scratchFolder();
const VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "mask", "##s", "Mask", "cafe", "!"];

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, "model-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const bare = (files = {}) => loadTokenizer(folderWith({ "vocab.txt": `${VOCABULARY.join("\n")}\n`, ...files }));

it("folds case and accents with a bare vocabulary, unless its settings say not to", () => {
  expect(bare().encode("Masks! Café x")).toEqual([5, 6, 9, 8, 1]);
  expect(bare({ "tokenizer_config.json": '{"do_lower_case": false}' }).encode("Masks! Café")).toEqual([7, 6, 9, 1]);
});

it("reads a vocabulary saved on Windows", () => {
  expect(bare({ "vocab.txt": `\uFEFF${VOCABULARY.join("\r\n")}` }).encode("masks!")).toEqual([5, 6, 9]);
});

it("cuts the text and never the claim", () => {
  expect(bare().pair([9, 9, 9, 9], [5, 6, 8], 7)).toEqual({
    ids: [2, 9, 3, 5, 6, 8, 3],
    typeIds: [0, 0, 0, 1, 1, 1, 1],
  });
  expect(() => bare().pair([9], [5, 6, 8], 6)).toThrow("leaves no room");
});

it("saves itself as a tokenizer.json", () => {
  const folder = folderWith({});
  bare({ "tokenizer_config.json": '{"do_lower_case": false}' }).save(folder, 128);
  expect(loadTokenizer(folder).encode("Masks")).toEqual([7, 6]);
});

it("names what is missing or damaged", () => {
  expect(() => loadTokenizer(folderWith({}))).toThrow("no tokenizer.json, vocab.txt");
  expect(() => bare({ "vocab.txt": "a\nb\n" })).toThrow("not a BERT vocabulary");
  expect(() => bare({ "tokenizer.json": "{" })).toThrow("is damaged");
  const hollow = JSON.stringify({ added_tokens: [], post_processor: {} });
  expect(() => bare({ "tokenizer.json": hollow })).toThrow("tokenizer does not work");
});
