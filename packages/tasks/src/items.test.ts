import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scoreUpload } from "@stancebench/formats/score-upload";
import { describeWithData, mirrorFolder } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { describe, expect, it } from "vitest";
import { findTask, listTasks } from "./catalogue";
import { exampleSubmission } from "./export/example";
import { goldsAtHand, loadGold } from "./gold";
import { loadItems } from "./items";
import { publishedResults } from "./published";
import { referenceRuns } from "./reference";

const cache = scratchFolder();
const options = { settings: { cache, mirror: mirrorFolder } };
const itemsOf = (task, split) => loadItems(findTask(task), split, options);

/** For each value of a field, how many items have each of these labels. */
function counts(items, field, labels) {
  const table = {};
  for (const item of items) {
    table[item.fields[field]] ??= labels.map(() => 0);
    for (const label of Object.values(item.labels)) table[item.fields[field]][labels.indexOf(label)]++;
  }
  return table;
}

function itScoresItsFiles(task) {
  it(`${task.id}: the example and every reference file score, the latter as recorded`, async () => {
    const runs = referenceRuns(task);
    expect(runs.map(({ name }) => name)).toEqual(expect.arrayContaining(["majority", "tfidf"]));
    for (const { record, files } of runs) {
      expect(JSON.stringify(record)).not.toMatch(/["\s=]\/\w+\//);
      for (const [at, { split, path }] of files.entries()) {
        const gold = await loadGold(task, split, options);
        const { report } = await scoreUpload({ task, gold, files: [{ name: path, bytes: readFileSync(path) }] });
        expect(report).toMatchObject({ scores: record.reports[at].scores, signature: record.reports[at].signature });
      }
    }
    const example = exampleSubmission(task, await loadItems(task, "test", options));
    const { report } = await scoreUpload({ task, gold: await loadGold(task, "test", options), files: [example] });
    expect(Object.keys(report.scores)).toEqual(task.subtasks.map(({ id }) => id));
    expect(report.warnings).toEqual([]);
  });
}

describeWithData("the real tasks", () => {
  const RUMOUR_LABELS = ["support", "deny", "query", "comment", "true", "false", "unverified"];

  it.each([
    ["train", [910, 344, 358, 2907, 137, 62, 98], [15, 34, 37, 612, 7, 17, 6], 12],
    ["dev", [94, 71, 106, 778, 8, 12, 8], [8, 11, 14, 403, 2, 7, 1], 7],
    ["test", [141, 92, 62, 771, 22, 30, 4], [16, 9, 31, 705, 9, 10, 6], 71],
  ])("RumourEval %s has its published counts, and whole trees", async (split, twitter, reddit, stubs) => {
    const items = await itemsOf("rumoureval2019", split);
    expect(counts(items, "platform", RUMOUR_LABELS)).toEqual({ twitter, reddit });
    expect(items.filter(({ text }) => text === "")).toHaveLength(stubs);
    const threads = new Map();
    for (const { id, fields } of items) {
      expect(fields.parent === undefined ? id : threads.get(fields.parent)).toBe(fields.thread);
      threads.set(id, fields.thread);
    }
    expect(threads.size).toBe(items.length);
  });

  it("hangs RumourEval posts under missing roots from the source, and unflattens the test trees", async () => {
    const orphan = (await itemsOf("rumoureval2019", "dev")).find(({ id }) => id === "553495625527209985");
    expect(orphan.fields).toMatchObject({ thread: "553480082996879360", parent: "553480082996879360", depth: "1" });
    const tweets = (await itemsOf("rumoureval2019", "test")).filter(({ fields }) => fields.platform === "twitter");
    expect(tweets.filter(({ fields }) => fields.parent && fields.parent !== fields.thread)).toHaveLength(126);
  });

  it.each([
    ["train", 3556, [652, 324, 343, 508, 811], [526, 217, 307, 535, 515], [168, 333, 686, 288, 899]],
    ["dev", 600, [121, 51, 36, 82, 126], [91, 35, 51, 80, 97], [32, 72, 111, 58, 157]],
    ["test", 10_000, [190, 48, 235, 253, 424], [205, 23, 226, 293, 373], [92, 116, 352, 169, 482]],
  ])("SMM4H %s has its published counts", async (split, rows, masks, schools, orders) => {
    const items = await itemsOf("smm4h2022", split);
    expect(items).toHaveLength(rows);
    expect(counts(items, "claim", ["FAVOR", "AGAINST", "NONE", "1", "0"])).toEqual({
      "face masks": masks,
      "school closures": schools,
      "stay at home orders": orders,
    });
  });

  it.each([
    ["train", [159, 319, 109], [105, 273, 83], [151, 13, 191], [113, 295, 189], [160, 354, 106]],
    ["dev", [18, 36, 12], [12, 31, 9], [17, 2, 21], [13, 33, 21], [18, 39, 12]],
    ["test", [45, 189, 46], [28, 160, 32], [35, 11, 123], [44, 183, 58], [78, 172, 45]],
  ])("TweetEval %s has its published counts", async (split, abortion, atheism, climate, feminist, hillary) => {
    const items = await itemsOf("tweeteval-stance", split);
    const expected = { abortion, atheism, climate, feminist, hillary };
    expect(counts(items, "target", ["none", "against", "favor"])).toEqual(expected);
    expect(items[0].id).toBe(`${split}-abortion-1`);
  });

  for (const task of listTasks().filter(({ sample }) => !sample)) itScoresItsFiles(task);

  it("makes a damaged cache entry again", async () => {
    const task = findTask("smm4h2022");
    const gold = await loadGold(task, "dev", options);
    const folder = join(cache, "datasets", task.id);
    for (const file of readdirSync(folder)) writeFileSync(join(folder, file), '{"split":');
    expect(await loadGold(task, "dev", options)).toEqual(gold);
  });
});

describe("the samples", () => {
  for (const task of listTasks().filter(({ sample }) => sample)) {
    it(`${task.id} has a few hundred different texts, and every label in every split`, async () => {
      const splits = await Promise.all(task.splits.map((split) => itemsOf(task.id, split)));
      const texts = splits.flat().map(({ text }) => text.toLowerCase());
      expect(texts.length).toBeGreaterThan(250);
      expect(new Set(texts).size).toBe(texts.length);
      for (const items of splits) {
        const seen = new Set(items.flatMap(({ labels }) => Object.values(labels)));
        expect(seen).toEqual(new Set(task.subtasks.flatMap(({ labels }) => labels)));
      }
    });
    itScoresItsFiles(task);
  }

  it("have the subtasks of their real tasks", () => {
    expect(findTask("sample-rumours").subtasks).toEqual(findTask("rumoureval2019").subtasks);
    expect(findTask("sample-mandates").subtasks).toEqual(findTask("smm4h2022").subtasks);
  });

  const emptyCache = scratchFolder();
  it("are all that is at hand with no cache and no mirror", async () => {
    const found = await goldsAtHand(undefined, { settings: { cache: emptyCache } });
    expect(new Set(found.map(({ task }) => task.id))).toEqual(new Set(["sample-rumours", "sample-mandates"]));
  });
});

describe("published results", () => {
  it("name only their task's splits, subtasks and metrics", () => {
    for (const task of listTasks()) {
      for (const { split, subtask, scores } of publishedResults(task)) {
        expect(task.splits).toContain(split);
        const metrics = task.subtasks.find(({ id }) => id === subtask).metrics.map(({ id }) => id);
        expect(metrics).toEqual(expect.arrayContaining(Object.keys(scores)));
      }
    }
  });

  it("of SMM4H can be ranked only for premise on test", () => {
    const ranked = publishedResults(findTask("smm4h2022")).filter(({ incomparable }) => !incomparable);
    expect(new Set(ranked.map(({ split, subtask }) => `${subtask} ${split}`))).toEqual(new Set(["premise test"]));
  });
});
