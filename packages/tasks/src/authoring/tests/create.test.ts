import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { workbook } from "@stancebench/formats/tests/fixtures";
import { describe, expect, it } from "vitest";
import { checkTask } from "../checks/check";
import { withSafeOrder } from "../checks/leaks";
import { inspectTables } from "../inspect";
import { outlineOf } from "../outline";
import { readSourceTables } from "../source-tables";
import { starterKit } from "../starter-kit";
import { create, csv, fileOf, made, POSTS, textOf } from "./fixtures";

const sizes = ({ splits }) => Object.fromEntries(Object.entries(splits).map(([split, items]) => [split, items.length]));
const codes = (findings) => findings.map(({ severity, code }) => `${severity} ${code}`);
const asTest = { roles: ["test"] };
const kitOf = (data) =>
  Object.fromEntries(starterKit({ ...data, hidden: ["test"], baselines: [] }).map((file) => [file.name, textOf(file)]));

describe("splits", () => {
  it("by shares get their part of every label, and depend on the seed alone", async () => {
    const { data, findings } = await create();
    expect(findings).toEqual([]);
    const counts = outlineOf(data).splits.map(({ labels }) => labels.stance);
    expect(counts).toEqual([
      [105, 70, 35],
      [15, 10, 5],
      [30, 20, 10],
    ]);
    expect(await made()).toEqual(data);
    expect((await made(undefined, { seed: 2 })).splits.test).not.toEqual(data.splits.test);
  });

  it("by shares keep copies of a text together, and release unlabelled rows in test", async () => {
    const copies = POSTS.slice(0, 100).map((post) => ({ ...post, id: `c${post.id}`, text: post.text.toUpperCase() }));
    const extra = { id: "x", text: "Not labelled", claim: "parking", stance: "NA" };
    const { data, findings } = await create([csv([...POSTS, ...copies, extra])]);
    expect(codes(findings)).not.toContain("warning overlap");
    expect(data.splits.test.filter(({ labels }) => !labels.stance)).toMatchObject([{ sourceId: "x" }]);
  });

  it("come from a column, which may use other names, and dev is taken from train where none is given", async () => {
    const rows = POSTS.map((post, at) => ({ ...post, set: at % 3 ? "Training" : "holdout" }));
    const splits = { from: "column", column: "Set" };
    expect((await create([csv(rows)], { splits })).findings[0].message).toMatch(/line 2: the set is "holdout"/);
    const data = await made([csv(rows)], { splits: { ...splits, values: { holdout: "test" } } });
    expect(sizes(data)).toEqual({ train: 180, dev: 20, test: 100 });
  });

  it("come from files, where a table of all released rows may repeat the scored ones", async () => {
    const [train, test] = [0, 1].map((side) => POSTS.filter((_, at) => at % 4 < 2 === !side));
    const released = [...test, { id: "1,28E+18", text: "Extra", claim: "parking" }].map(({ id, text, claim }) => ({
      ID: id,
      Tweet: text,
      claim,
    }));
    const { data, findings } = await create([csv(train), csv(test), csv(released)], {
      roles: ["train", "test", "unscored"],
      devShare: 0,
    });
    expect(sizes(data)).toEqual({ train: 150, test: 151 });
    expect(codes(findings)).toEqual(["warning unlabelled-rows"]);
  });

  it("have parts by a share or from a column", async () => {
    const shared = await made(undefined, { parts: { from: "share", private: 0.7 } });
    expect(outlineOf(shared).splits.map((split) => split.private)).toEqual([0, 0, 42]);
    const rows = POSTS.map((post, at) => ({ ...post, Usage: at % 5 ? "Private" : "Public" }));
    const given = await made([csv(rows)], { ...asTest, parts: { from: "column", column: "usage" } });
    expect(
      given.splits.test.filter(({ part, sourceId }) => part === (sourceId % 5 ? "private" : "public")),
    ).toHaveLength(300);
  });
});

describe("what teams get", () => {
  it("is the same, byte for byte, whatever the test labels, parts, ids and order were", async () => {
    const first = await made([csv(POSTS)], { ...asTest, parts: { from: "share", private: 0.5 } });
    const other = POSTS.map((post, at) => ({
      ...post,
      id: `z${at}`,
      stance: at % 9 ? POSTS[(at * 7) % 300].stance : "",
    })).reverse();
    expect(kitOf(await made([csv(other)], asTest))).toEqual(kitOf(first));
  });

  it("has no label, part, first id or unchosen column of test", async () => {
    const data = await made(undefined, { parts: { from: "share", private: 0.5 } });
    const kit = kitOf(data);
    expect(Object.keys(kit)).toEqual([
      "README.md",
      "train.csv",
      "dev.csv",
      "example-dev.tsv",
      "test.csv",
      "example-test.tsv",
    ]);
    expect(kit["test.csv"]).toMatch(
      /^id,claim,length,text\n(test-[0-9a-f]{10},[a-z ]+,0-9 words,Post \d+ about the scheme\n){60}$/,
    );
    expect(JSON.stringify([data, kit])).not.toContain("annotator");
  });

  it("keeps an organiser's ids only when asked, and says what they give away", async () => {
    const { data, findings } = await create(undefined, { keepIds: true });
    expect(data.splits.test.every(({ id, sourceId }) => /^1\d{3}$/.test(id) && !sourceId)).toBe(true);
    expect(findings).toMatchObject([
      { code: "leak", message: expect.stringMatching(/ids of test hint at the stance labels/) },
    ]);
  });

  it("is shuffled even from a folder that was written in the order of its labels", async () => {
    const { task, splits } = await made();
    const sorted = { task, splits: { ...splits, test: splits.test.toSorted((a, b) => a.sourceId - b.sourceId) } };
    expect((await checkTask(sorted))[0].message).toMatch(/order of test hints at the stance labels/);
    expect(await checkTask(withSafeOrder(sorted))).toEqual([]);
  });
});

describe("the check", () => {
  const [first, second] = POSTS;

  it.each([
    ["an identical row", first, "warning repeated-rows", /line 302/],
    ["an id with two labels", { ...first, stance: "for" }, "error conflicting-labels", /line 302 \(id "1000"\) is for/],
    ["an id with two texts", { ...first, text: "Another" }, "error repeated-ids", /line 2 /],
    ["a text with two labels", { ...second, id: "x", stance: "for" }, "warning conflicting-labels", /line 3 /],
    ["a misspelt label", { ...first, id: "x", text: "New", stance: "fro" }, "warning rare-label", /"fro": 1 row/],
    ["an empty text", { ...first, id: "x", text: " " }, "warning empty-texts", /line 302/],
  ])("reports %s", async (_, row, code, example) => {
    const { data, findings } = await create([csv([...POSTS, row])], asTest);
    expect(codes(findings)).toEqual([code]);
    expect(findings[0].examples[0]).toMatch(example);
    expect(data === undefined).toBe(code.startsWith("error"));
  });

  it("lets train, which is never scored, have conflicting labels", async () => {
    const train = csv([...POSTS, { ...first, stance: "for" }]);
    const test = csv(POSTS.slice(148, 252).map((post) => ({ ...post, id: `t${post.id}`, text: `New ${post.text}` })));
    const { findings } = await create([train, test], { roles: ["train", "test"], devShare: 0 });
    expect(codes(findings)).toEqual(["warning conflicting-labels"]);
  });

  it("keeps rows whose ids clash out of the shares that are scored", async () => {
    const { splits } = await made([csv([...POSTS, ...POSTS.slice(0, 50).map((post) => ({ ...post, stance: "for" }))])]);
    expect(splits.train.filter(({ id }) => id < 1050)).toHaveLength(100);
  });

  it("refuses a group of one row where a metric averages over groups", async () => {
    const files = [csv(POSTS.with(7, { ...POSTS[7], claim: "a tweet in the wrong column" }))];
    const subtasks = [{ column: "stance", metrics: [{ kind: "accuracy", perGroup: true }] }];
    expect((await create(files, { ...asTest, subtasks })).findings).toMatchObject([
      { code: "stray-group", examples: [expect.stringContaining("line 9")] },
    ]);
    expect((await create(files, asTest)).findings).toEqual([]);
  });

  it("reports overlap between splits, whatever the case and spacing", async () => {
    const copied = POSTS.slice(148, 152).map((post) => ({
      ...post,
      id: `t${post.id}`,
      text: post.text.toUpperCase().replace(" ", "  "),
    }));
    const { findings } = await create([csv(POSTS), csv(copied)], { roles: ["train", "test"], devShare: 0 });
    expect(findings[0]).toMatchObject({
      code: "overlap",
      message: expect.stringMatching(/^4 texts are in both train and test/),
    });
  });

  it.each([
    [
      { textColumn: "body" },
      /no column "body"/,
      [
        { id: "1", words: "a", claim: "c", stance: "x" },
        { id: "2", words: "b", claim: "c", stance: "y" },
      ],
    ],
    [{ releasedColumns: ["Stance"] }, /cannot be both a label column and released/],
    [
      { releasedColumns: ["code"] },
      /"code" gives away the stance labels/,
      POSTS.map((post) => ({ ...post, code: `${post.stance.length}` })),
    ],
    [{ subtasks: [{ column: "note" }] }, /300 different values/],
    [{}, /lists of labels are not supported/, POSTS.map((post) => ({ ...post, stance: `['${post.stance}']` }))],
    [{ subtasks: [{ column: "stance", labels: ["for", "against"] }] }, /line 252: "none" is not for or against/],
    [{ subtasks: [{ column: "stance", metrics: [{ kind: "f1", labels: ["favor"] }] }] }, /no label "favor"/],
    [{ subtasks: [{ column: "stance", metrics: [{ kind: "matrix", matrix: {} }] }] }, /must give points/],
    [
      { claimColumn: undefined, subtasks: [{ column: "stance", metrics: [{ kind: "mcc", perGroup: true }] }] },
      /no column gives the group/,
    ],
    [{ splits: { from: "shares", train: 0.5, dev: 0, test: 0.2 } }, /add up/],
    [{}, /a total or a note/, [...POSTS, { id: "Total", stance: "300" }]],
    [{}, /No row has any text/, POSTS.map((post) => ({ ...post, text: "" }))],
    [{ roles: ["train"] }, /No labelled row is in test/],
    [{ id: "../up" }, /^id: use up to 64/],
    [{}, /line 2: a spreadsheet has rounded the id/, POSTS.with(0, { ...first, id: "1.28E+18" })],
  ])("refuses the choices %j", async (choices, message, rows = POSTS) => {
    const { data, findings } = await create([csv(rows)], choices);
    expect([data, findings[0].severity]).toEqual([undefined, "error"]);
    expect(findings[0].message).toMatch(message);
  });
});

describe("tables", () => {
  const rows = POSTS.map(({ id, text, claim, stance }) => [id, text, claim, stance]);
  const lines = (separator) =>
    [["id", "text", "claim", "stance"], ...rows].map((row) => row.join(separator)).join("\r\n");

  it.each([
    ["semicolons under a title", `\uFEFFRoad survey;;;\r\n;;;\r\n${lines(";")}\r\n;;;`],
    ["UTF-16 with tabs", Buffer.from(`\uFEFF${lines("\t")}`, "utf16le")],
    ["JSON Lines", POSTS.map((post) => JSON.stringify({ ...post, id: Number(post.id) })).join("\n")],
    ["two files joined end to end", lines(",").replace("\r\n1150,", "\r\nid,text,claim,stance\r\n1150,")],
    [
      "a workbook with a sheet of notes",
      workbook({ Notes: [["Collected in May"]], Posts: [["id", "text", "claim", "stance"], ...rows] }),
    ],
    ["padded labels", lines(",").replaceAll(",for", ", for ")],
  ])("give the same task as %s", async (_, content) => {
    expect(await made([fileOf("posts", content)])).toEqual(await made());
  });

  it("may hold a replacement character, but not bytes that are not UTF-8", async () => {
    const table = (word) => lines(",").replace("Post", word);
    expect(JSON.stringify(await made([fileOf("posts", table("\uFFFD"))]))).toContain("\uFFFD");
    const { findings } = await create([fileOf("posts", Buffer.from(table("Café"), "latin1"))]);
    expect(findings[0].message).toMatch(/line 2: the text is not UTF-8/);
  });

  it("suggest their columns and splits, also under a title and with unusual names", async () => {
    const inspect = async (...files) => inspectTables(await readSourceTables(files, LOCAL_LIMITS));
    const { tables, suggested } = await inspect(
      csv(POSTS, "my_train.csv"),
      csv(POSTS, "validation.csv"),
      csv([{ id: "1", Tweet: "a" }], "test.csv"),
    );
    expect(tables.map(({ role }) => role)).toEqual(["train", "dev", "unscored"]);
    expect(suggested).toEqual({ idColumn: "id", textColumn: "text", claimColumn: "claim", labelColumns: ["stance"] });
    const { columns } = await inspect(
      fileOf("a.csv", "Umfrage\nNr;Beitrag;Haltung\n1;Ein langer Satz;ja\n2;Noch einer;nein\n"),
    );
    expect(columns).toMatchObject([{ name: "Nr" }, { name: "Beitrag" }, { name: "Haltung", labels: ["ja", "nein"] }]);
  });

  it("give subtasks and fields names that cannot be confused", async () => {
    const odd = POSTS.map((post, at) => ({
      ...post,
      "Stance 2": `${at % 2}`,
      立场: at % 3 ? "是" : "否",
      class: `${at % 7}`,
      thread: `${at % 11}`,
    }));
    const subtasks = ["stance", "Stance 2", "立场"].map((column) => ({ column }));
    const data = await made([csv(odd)], { claimColumn: undefined, subtasks, releasedColumns: ["class", "thread"] });
    expect(data.task.subtasks.map(({ id }) => id)).toEqual(["stance", "stance_2", "subtask"]);
    expect(outlineOf(data).released).toEqual(["id", "given_class", "given_thread", "length", "text"]);
  });
});
