import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { LabelledItem } from "@stancebench/core/item";
import { silentProgress } from "@stancebench/core/progress";
import { loadTokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { digestOf } from "@stancebench/tasks/cache";
import { findTask } from "@stancebench/tasks/catalogue";
import { fetchHubFile } from "@stancebench/tasks/hub/files";
import { locateModel } from "@stancebench/tasks/hub/models";
import { loadItems } from "@stancebench/tasks/items";
import { describeWithData } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { beforeAll, expect, it } from "vitest";
import { plainReading, toExamples } from "../transformer/examples";
import recorded from "./recorded/token-ids.json";

const BERT = "sentence-transformers/all-MiniLM-L6-v2";
const context = { progress: silentProgress };

describeWithData("every SMM4H pair gets the ids that transformers gives it", () => {
  const bare = scratchFolder();
  const items: LabelledItem[] = [];
  beforeAll(async () => {
    for (const split of ["train", "dev", "test"]) items.push(...(await loadItems(findTask("smm4h2022"), split)));
    expect(items).toHaveLength(recorded.pairs);
  });

  function digestFrom(folder: string) {
    const tokenizer = loadTokenizer(folder);
    const pairs = toExamples(items, { tokenizer, reading: plainReading(128) }).map(({ text, claim }) =>
      tokenizer.pair(text, claim, 128),
    );
    return digestOf(pairs.map(({ ids, typeIds }) => [ids, typeIds]));
  }

  it.each(Object.entries(recorded.digests))("with %s", async (model, digest) => {
    expect(digestFrom((await locateModel(model, context)).folder)).toBe(digest);
  });

  it("with a bare vocab.txt", async () => {
    copyFileSync(await fetchHubFile({ repo: BERT }, "vocab.txt", context), join(bare, "vocab.txt"));
    expect(digestFrom(bare)).toBe(recorded.digests[BERT]);
  });
});
