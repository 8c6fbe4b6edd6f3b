import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { describe, expect, it } from "vitest";
import { inspectTables } from "../inspect";
import { readSourceTables } from "../source-tables";
import { csv, fileOf, made, POSTS } from "./fixtures";

const NAMES = ["text", "stance", "key"];
const ROWS = POSTS.map(({ text, stance, note }) => ({ text, stance, key: note }));
const json = (value) => fileOf("posts.json", JSON.stringify(value));
const keyed = (index, valueAt) => Object.fromEntries(index.map((id, at) => [id, valueAt(at)]));
const numbered = (idAt) => ROWS.map((_, at) => idAt(at));

/** A frame with this index, as pandas writes it. */
const WRITERS = {
  "to_json()": (index) => json(Object.fromEntries(NAMES.map((name) => [name, keyed(index, (at) => ROWS[at][name])]))),
  "orient=index": (index) => json(keyed(index, (at) => ROWS[at])),
  "orient=split": (index) => json({ columns: NAMES, index, data: ROWS.map(Object.values) }),
  "orient=table": (index) => json({ schema: {}, data: ROWS.map((row, at) => ({ index: index[at], ...row })) }),
  "to_csv()": (index) => csv(ROWS.map((row, at) => ({ "": String(index[at]), ...row }))),
};

async function suggestedIds(...files) {
  return inspectTables(await readSourceTables(files, LOCAL_LIMITS)).suggested.idColumn;
}

describe.each(Object.entries(WRITERS))("the index of %s", (_, write) => {
  it.each([
    ["numbers", (at) => 5000 + at],
    ["words", (at) => `post-${at}`],
  ])("gives the ids, where it holds %s", async (_, idAt) => {
    const file = write(numbered(idAt));
    const { splits } = await made([file], { idColumn: await suggestedIds(file), claimColumn: undefined });
    const items = Object.values(splits).flat();
    expect(Object.fromEntries(items.map(({ id, sourceId, text }) => [sourceId ?? id, text]))).toEqual(
      keyed(numbered(idAt), (at) => ROWS[at].text),
    );
  });

  it("is as good as none where it only numbers the rows", async () => {
    expect(await suggestedIds(write(numbered((at) => at)))).toBeUndefined();
    const fromOne = write(numbered((at) => at + 1));
    expect(await suggestedIds(fromOne, fromOne)).toBeUndefined();
  });
});

it("prefers a column of ids to the index", async () => {
  expect(await suggestedIds(csv(POSTS.map((post) => ({ "": `row${post.id}`, ...post }))))).toBe("id");
});
