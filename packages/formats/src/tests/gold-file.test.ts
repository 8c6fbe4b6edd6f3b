import { UsageError } from "@stancebench/core/errors";
import { expect, it } from "vitest";
import { scoreAgainstGoldFile } from "../gold-file";
import { LOCAL_LIMITS } from "../limits";
import { bytesOf, workbook } from "./fixtures";

const gold = "id,text,tone\na,x,good\nb,x,good\nc,x,good\nd,x,bad\ne,x,\n";
const predictions = "id\tpred\nd\tBAD\nc\tbad\nb\tgood\na\tgood\n";

const score = (goldText, text, metric, more = {}) =>
  scoreAgainstGoldFile({
    gold: { name: "gold.csv", bytes: bytesOf(goldText) },
    files: [{ name: "run.tsv", bytes: bytesOf(text) }],
    metric,
    limits: LOCAL_LIMITS,
    ...more,
  });

it.each([
  ["accuracy", 3 / 4],
  ["macro_f1", (4 / 5 + 2 / 3) / 2],
  ["macro_recall", (2 / 3 + 1) / 2],
  ["f1:bad", 2 / 3],
  ["f1:Good,bad", (4 / 5 + 2 / 3) / 2],
])("gives %s under the text that asked for it, by id or by position", async (metric, value) => {
  const expected = { label: { [metric]: expect.closeTo(value, 12) } };
  expect((await score(gold, predictions, metric)).report.scores).toEqual(expected);
  expect((await score("good\ngood\ngood\nbad\n", "good\r\ngood\r\nbad\r\nbad", metric)).report.scores).toEqual(
    expected,
  );
});

it("reads predictions from a column with the gold column's name", async () => {
  expect((await score(gold, predictions.replace("pred", "Tone"), "accuracy")).report.scores.label.accuracy).toBe(0.75);
});

it("counts a repeated gold row once", async () => {
  expect((await score(`${gold}a,y,Good\n`, predictions, "accuracy")).report.scores.label.accuracy).toBe(0.75);
});

it("does not score the header of a second gold file that was joined on", async () => {
  const again = (text) => text.replace("\nc", `\n${text.split("\n")[0]}\nc`);
  expect((await score(again(gold), again(predictions), "accuracy")).report.scores.label.accuracy).toBe(0.75);
});

it.each([
  ["the same header", "stance\ngood\ngood\ngood\nbad\n", "stance\ngood\ngood\nbad\nbad\n"],
  ["R's vectors", '"x"\n"good"\n"good"\n"good"\n"bad"\n', '"x"\n"good"\n"good"\n"bad"\n"bad"\n'],
  ["workbooks", workbook({ A: [["gold"], [1], [1], [1], [0]] }), workbook({ A: [[1], [1], [0], [0]], B: [] })],
  ["a label that could be a header", workbook({ A: [["lie"], ["truth"], ["truth"], ["lie"]] }), "lie\ntruth\nlie\nlie"],
])("matches lone columns by position: %s", async (_, goldText, text) => {
  expect((await score(goldText, text, "accuracy")).report.scores.label.accuracy).toBe(0.75);
});

it("reads R's 1e+05 as the id 100000", async () => {
  const { report } = await score("id,label\n1e+05,a\n100001,b\n", "id,label\n100000,a\n100001,a\n", "accuracy");
  expect(report.scores.label.accuracy).toBe(0.5);
});

it("warns of gold rows with no label, and of a label that only one row has", async () => {
  const table = (labels) => `id,label\n${labels.map((label, at) => `r${at},${label}\n`).join("")}`;
  const labels = ["good.", "#REF!", ...Array(20).fill(["good", "bad"]).flat()];
  const { report } = await score(table(labels), table(labels.map(() => "good")), "accuracy");
  expect(report.scores.label.accuracy).toBe(20 / 41);
  expect(report.warnings).toMatchObject([
    { code: "ignored-input", line: 3, count: 1 },
    { code: "unknown-label", line: 2, message: expect.stringContaining('"good."') },
  ]);
});

it("takes the gold column that is named", async () => {
  const wide = "id,first,second\na,bad,good\nb,bad,good\nc,bad,bad\nd,bad,good\n";
  expect(await score(wide, predictions, "accuracy")).toMatchObject({ problems: [{ code: "ambiguous-column" }] });
  expect((await score(wide, predictions, "accuracy", { goldColumn: "second" })).report.scores.label.accuracy).toBe(
    0.75,
  );
});

it.each([
  [`${gold}a,x,bad\n`, predictions, "conflicting-labels"],
  [Buffer.from("id,label\na,n\xe9g\n", "latin1"), predictions, "unreadable"],
  ["text,label\nx,good\n", predictions, "no-id-column"],
  ["id,label\n1.30756E+18,a\n1.30756E+18,a\n7,b\n", "id,label\n1.30756E+18,a\n7,b\n", "rounded-ids"],
  ["good\nbad\n", "bad\ngood\nbad\n", "wrong-line-count"],
  ["good\nbad\n", "", "empty"],
  ["good\nbad\n", "good\n", "wrong-line-count"],
  [gold, predictions.replace("BAD", "ugly"), "unknown-label"],
])("refuses case %#", async (goldText, text, code) => {
  expect(await score(goldText, text, "accuracy")).toMatchObject({ problems: [{ code }] });
});

it.each(["f2", "f1:ugly"])("calls the metric %s a wrong call", async (metric) => {
  await expect(score(gold, predictions, metric)).rejects.toThrow(UsageError);
});
