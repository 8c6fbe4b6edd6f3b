import { buildGold } from "@stancebench/core/gold";
import { scoreUpload } from "@stancebench/formats/score-upload";
import { describe, expect, it } from "vitest";
import { csv, fileOf, made, POSTS } from "./fixtures";

const { task, splits } = await made([csv(POSTS.map((post, at) => (at % 10 ? post : { ...post, stance: "" })))], {
  matchBy: "position",
});
const items = splits.test;
const guesses = items.map((_, at) => task.subtasks[0].labels[at % 3]);

function score(lines, { hidden = true, rules = task } = {}) {
  return scoreUpload({
    task: rules,
    gold: buildGold(rules, "test", items),
    files: [fileOf("answers.txt", lines.join("\n"))],
    hidden,
  });
}

describe("a task that matches by position", () => {
  it.each([
    ["one label a line", guesses],
    ["a header above them", ["prediction", ...guesses]],
    ["pandas' unnamed column", ["0", ...guesses]],
    ["pandas' index", [",stance", ...guesses.map((label, at) => `${at},${label}`)]],
    ["JSON Lines", guesses.map((stance) => JSON.stringify({ stance }))],
  ])("scores %s like a file with ids, unscored rows and all", async (_, lines) => {
    const withIds = await score(["id,stance", ...items.map(({ id }, at) => `${id},${guesses[at]}`).reverse()]);
    for (const hidden of [true, false])
      expect((await score(lines, { hidden })).report.scores).toEqual(withIds.report.scores);
  });

  it.each([
    ["a row too few", guesses.slice(1), "wrong-line-count"],
    ["a row too many", [...guesses, "for"], "wrong-line-count"],
    ["a blank line in place of a label", guesses.with(5, ""), "wrong-line-count"],
    ["rows that were sorted", [",stance", ...guesses.map((label, at) => `${at},${label}`).reverse()], "no-id-column"],
  ])("refuses %s", async (_, lines, code) => {
    expect((await score(lines)).problems).toMatchObject([{ code }]);
  });

  it("is the only kind that takes a file with no ids", async () => {
    const rules = { ...task, predictionFormat: { kind: "table" } };
    expect((await score(["stance", ...guesses], { rules })).problems).toMatchObject([{ code: "no-id-column" }]);
  });
});
