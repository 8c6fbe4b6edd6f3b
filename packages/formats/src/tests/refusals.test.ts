import { describe, expect, it } from "vitest";
import {
  accepted,
  claims,
  joined,
  labelsRead,
  read,
  refused,
  rumours,
  targets,
  tweetId,
  workbook,
  zip,
} from "./fixtures";

const split = claims();
const stance = ["FAVOR", "NONE", "NONE", "AGAINST", "AGAINST", "FAVOR"];
const file = (header, cells, count = 6) => joined([header, ...Array.from({ length: count }, (_, at) => cells(at))]);
const clean = file(["id", "Stance"], (at) => [tweetId(at), stance[at]]);
const gold = (at) => split.items[at].labels;
const elsewhere = async () => [claims("dev", 20), rumours(), targets("dev", { cats: 4, dogs: 1 })];

describe("a refusal names its one cause", () => {
  it.each([
    ["an empty file", "", { code: "empty" }],
    ["only a header", "id\tStance\n", { code: "empty" }],
    ["no ids", "text,Stance\nhello,FAVOR\n", { code: "no-id-column" }],
    [
      "no labels",
      clean.replace("Stance", "guess"),
      { code: "no-label-column", choice: { option: "column", values: ["guess"] } },
    ],
    [
      "a missing id",
      file(["id", "Stance"], (at) => [tweetId(at), "NONE"], 5),
      { code: "missing-ids", count: 1, examples: [{ id: tweetId(5) }] },
    ],
    ["an unknown label", clean.replace("NONE", "MAYBE"), { code: "unknown-label", line: 3, count: 1 }],
    [
      "a line after a two-line cell",
      file(["id", "text", "Stance"], (at) => [tweetId(at), at ? "x" : '"a\nb"', at === 2 ? "?" : "NONE"]),
      { code: "unknown-label", line: 5 },
    ],
    ["a blank label", clean.replace("NONE", ""), { code: "blank-label", line: 3 }],
    ["two labels for an id", `${clean}${tweetId(0)}\tNONE\n`, { code: "conflicting-labels", line: 8 }],
    [
      "numbers for names",
      file(["id", "Stance"], (at) => [tweetId(at), at % 3]),
      { code: "needs-label-map", choice: { values: ["0", "1", "2"] } },
    ],
    ["numbers in a bare column", file(["id", "label"], (at) => [tweetId(at), at % 3]), { code: "needs-label-map" }],
    ["a bare column of no subtask", file(["id", "label"], (at) => [tweetId(at), "yes"]), { code: "ambiguous-subtask" }],
    [
      "ids through a double",
      file(["id", "Stance"], (at) => [BigInt(Number(tweetId(at))), "NONE"]),
      { code: "rounded-ids", count: 6 },
    ],
    ["ids as Excel shows them", file(["id", "Stance"], () => ["1,30756E+18", "NONE"]), { code: "rounded-ids" }],
    [
      "ids cut to 15 digits",
      file(["id", "Stance"], (at) => [`${tweetId(at).slice(0, 15)}0000`, "NONE"]),
      { code: "rounded-ids" },
    ],
    [
      "ids as a sheet's numbers",
      workbook({ Run: [["id", "Stance"], ...stance.map((label, at) => [Number(tweetId(at)), label])] }),
      { code: "rounded-ids" },
    ],
    [
      "another split",
      file(["id", "Stance"], (at) => [tweetId(20 + at), at]),
      { code: "wrong-split", message: expect.stringContaining("the dev split") },
    ],
    [
      "another task",
      JSON.stringify({ subtaskaenglish: { dq9zx: "deny", "7e51": "deny" } }),
      { code: "wrong-task", message: expect.stringContaining("rumours") },
    ],
    ["another task's files of lines", zip({ "cats.txt": "1\n1\n1\n1\n", "dogs.txt": "2\n" }), { code: "wrong-task" }],
    [
      "two candidates",
      zip({ "a.tsv": clean, "b.tsv": clean }),
      { code: "ambiguous-file", message: expect.stringMatching(/a\.tsv.*b\.tsv/) },
    ],
    [
      "a broken file beside a good one",
      zip({ "a.tsv": clean, "b.tsv": "id\tPremise\n1\t0\t0\t1\n" }),
      { code: "uneven-rows", file: "b.tsv" },
    ],
    ["a separator in an unquoted text", clean.replace("\tNONE", "\tstray\tNONE"), { code: "uneven-rows", line: 3 }],
    ["Python's repr", "{'1': 'FAVOR'}", { code: "unreadable", message: expect.stringContaining("json.dump") }],
    ["JSON that was cut short", '{\n"1": "FAVOR",\n', { code: "unreadable", line: 3 }],
    ["a zip that was cut short", zip({ "a.tsv": clean }).slice(0, 60), { code: "unreadable" }],
    ["Parquet", "PAR1\0\0", { code: "unreadable", message: expect.stringContaining("Parquet") }],
  ])("%s", async (_, content, problem) => {
    expect(await refused(split, content, { elsewhere })).toMatchObject([problem]);
  });

  it("reports all causes at once, each with a count and a few examples", async () => {
    const problems = await refused(
      split,
      file(["id", "Stance"], (at) => [tweetId(at), at ? "MAYBE" : ""], 5),
    );
    expect(problems).toMatchObject([
      { code: "missing-ids" },
      { code: "unknown-label", count: 4 },
      { code: "blank-label" },
    ]);
    expect(problems[1].examples.map(({ line }) => line)).toEqual([3, 4, 5]);
  });

  it.each([{ subtask: "tone" }, { columns: { tone: "x" } }, { labelMap: { 0: "MAYBE" } }])(
    "refuses the option %o",
    async (options) => {
      expect(await refused(split, clean, { options })).toMatchObject([{ code: "bad-option" }]);
    },
  );

  it.each([
    ['["true", 1.5]', "bad-confidence"],
    ['["true", NaN]', "bad-confidence"],
    ['"true"', "bad-confidence"],
    ['["true", 1], "7e51": ["true", 0.5]', "conflicting-labels"],
  ])("refuses the veracity %s", async (value, code) => {
    const content = `{"subtaskbenglish": {"${tweetId(50)}": ["true", 1],\n"7e51": ${value}}}`;
    expect(await refused(rumours(), content)).toMatchObject([{ code, line: 2, subtask: "veracity" }]);
  });

  it.each([
    [{ "cats.txt": "1\n1\n" }, { code: "missing-file" }],
    [{ "all.txt": "1\n1\n1\n1\n1\n" }, { code: "missing-file" }],
    [
      { "cats.txt": "1\n1\n", "dogs.txt": "1\n\n1\n" },
      { code: "wrong-line-count", file: "dogs.txt" },
    ],
    [
      { "cats.txt": "1\n1\n", "dogs.txt": "1\n1\n3\n" },
      { code: "unknown-label", file: "dogs.txt", line: 3 },
    ],
    [{ "cats.txt": "1\n1\n1\n1\n", "dogs.txt": "1\n" }, { code: "wrong-split" }],
    [{ "cats.txt": "1\n1\n", "old/cats.txt": "1\n1\n", "dogs.txt": "1\n1\n1\n" }, { code: "ambiguous-file" }],
  ])("refuses the files of lines %j", async (files, problem) => {
    expect(await refused(targets(), zip(files), { elsewhere })).toMatchObject([problem]);
  });
});

describe("the gold is never scored against itself by accident", () => {
  it.each([
    [["id", "Stance", "Premise", "pred"], (at) => [tweetId(at), gold(at).stance, gold(at).premise, stance[at]], "pred"],
    [["id", "Stance", "Premise"], (at) => [tweetId(at), stance[at], gold(at).premise], "Stance"],
    [["id", "label", "my_model"], (at) => [tweetId(at), gold(at).stance, stance[at]], "my_model"],
    [["id", "Stance", "Stance"], (at) => [tweetId(at), gold(at).stance, stance[at]], "Stance.1"],
    [["id", "Stance_x", "Stance_y"], (at) => [tweetId(at), gold(at).stance, stance[at]], "Stance_y"],
  ])("asks which of %j is meant, and scores the answer", async (header, cells, column) => {
    const content = file(header, cells);
    expect(await refused(split, content)).toMatchObject([
      { code: "ambiguous-column", message: expect.stringContaining(`--column stance=${column}`) },
    ]);
    expect(await labelsRead(split, content, { options: { columns: { stance: column } } })).toEqual({ stance });
  });

  it("scores a perfect file, with a warning", async () => {
    const { warnings } = await accepted(
      split,
      file(["id", "Stance", "Premise"], (at) => [tweetId(at), gold(at).stance, gold(at).premise]),
    );
    expect(warnings.map(({ code }) => code)).toEqual(["equals-gold", "equals-gold"]);
  });
});

describe("where the gold is hidden", () => {
  const hidden = { hidden: true };
  const released = (cells) => file(["id", "Stance", "Premise"], cells, 8);

  it("treats a scored row and an unscored one alike", async () => {
    const damagedAt = (damaged) =>
      refused(
        split,
        released((at) => [tweetId(at), at === damaged ? "?" : "NONE", 0]),
        hidden,
      );
    expect(await damagedAt(0)).toMatchObject([{ code: "unknown-label", count: 1 }]);
    expect(await damagedAt(7)).toMatchObject([{ code: "unknown-label", count: 1 }]);
    expect(await refused(split, clean, hidden)).toMatchObject([
      { code: "missing-ids", message: expect.stringContaining("2 of the 8 released") },
    ]);
  });

  it("does not say that a column equals the gold", async () => {
    const result = await read(
      split,
      released((at) => [tweetId(at), gold(at).stance ?? "NONE", 0]),
      hidden,
    );
    expect(result).toMatchObject({ warnings: [] });
    expect([...result.predictions.stance.labels]).toEqual(split.gold.subtasks.stance.labels);
  });
});
