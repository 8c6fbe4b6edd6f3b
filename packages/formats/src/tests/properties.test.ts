import { isAskedIn } from "@stancebench/core/item";
import { Random } from "@stancebench/core/random";
import { scorePredictions } from "@stancebench/core/score";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { writePredictions } from "../write-predictions";
import { accepted, claims, labelsRead, read, rumours, targets, tweetId, workbook } from "./fixtures";

const seeded = { seed: 20190607, numRuns: 150 };

function answersFor({ task, items }, choose) {
  const own = (subtask) =>
    items.filter((item) => isAskedIn(subtask, item)).map((item) => ({ id: item.id, ...choose(subtask, item) }));
  return Object.fromEntries(task.subtasks.map((subtask) => [subtask.id, own(subtask)]));
}

function randomAnswers(split, seed) {
  const random = new Random(seed);
  return answersFor(split, ({ labels }) => ({ label: random.pick(labels), confidence: random.uniform() ** 9 }));
}

describe.each([claims(), rumours(), targets()])("$task.id", (split) => {
  const { task, gold, items } = split;
  // Naming the columns keeps a random answer that happens to equal the gold from being questioned.
  const options = task.predictionFormat.kind === "table" ? { columns: { stance: "stance", premise: "premise" } } : {};

  it("reads back what was written, in any order", () =>
    fc.assert(
      fc.asyncProperty(fc.integer(), async (seed) => {
        const answers = randomAnswers(split, seed);
        const shuffled = Object.fromEntries(
          Object.entries(answers).map(([id, own]) => [id, new Random(seed, 1).shuffled(own)]),
        );
        const { predictions } = await accepted(split, writePredictions(task, items, shuffled).bytes, { options });
        for (const { id, labels, confidence } of task.subtasks) {
          const expected = gold.subtasks[id].ids.map((item) => answers[id].find((answer) => answer.id === item));
          expect(Array.from(predictions[id].labels, (label) => labels[label])).toEqual(
            expected.map(({ label }) => label),
          );
          if (confidence) expect([...predictions[id].confidences]).toEqual(expected.map((answer) => answer.confidence));
        }
      }),
      seeded,
    ));

  it("gives a perfect file 1", async () => {
    const answers = answersFor(split, ({ id, labels }, item) => ({
      label: item.labels[id] ?? labels[0],
      confidence: 1,
    }));
    const { predictions } = await accepted(split, writePredictions(task, items, answers).bytes);
    expect(Object.values(scorePredictions(task, gold, predictions).scores)).toEqual(
      task.subtasks.map(() => ({ macro_f1: 1 })),
    );
  });

  it("answers a damaged file with problems or predictions, and never throws", () => {
    const official = writePredictions(task, items, randomAnswers(split, 1)).bytes;
    const sheet = workbook({ Run: [["id", "stance"], ...items.map(({ id }) => [id, "none"])] });
    const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('"\t\n,:[]{}')))), {
      minLength: 1,
      maxLength: 4,
    });
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(official, sheet), edits, async (original, changes) => {
        const bytes = original.slice();
        for (const [at, value] of changes) bytes[at % bytes.length] = value;
        const result = await read(split, bytes);
        expect(result.problems?.length ?? Object.keys(result.predictions).length).toBeGreaterThan(0);
      }),
      { ...seeded, numRuns: 500 },
    );
  });
});

const awkwardTexts = (characters) =>
  fc.array(fc.string({ unit: fc.constantFrom(...characters) }), { minLength: 6, maxLength: 6 });
const stance = ["NONE", "NONE", "FAVOR", "AGAINST", "FAVOR", "NONE"];
const rowsWith = (texts) => [["id", "text", "stance"], ...texts.map((text, at) => [tweetId(at), text, stance[at]])];

it("reads any text under CSV quoting", () =>
  fc.assert(
    fc.asyncProperty(awkwardTexts('a ",;\t\n\r\\é'), fc.constantFrom(",", ";", "\t"), async (texts, delimiter) => {
      // Tabs and line breaks together can make a TSV's text look like whole rows, which is how it is then read.
      fc.pre(delimiter !== "\t" || !texts.some((text) => text.includes("\t") && /[\r\n]/.test(text)));
      expect(await labelsRead(claims(), Papa.unparse(rowsWith(texts), { delimiter }))).toEqual({ stance });
    }),
    { ...seeded, numRuns: 1000 },
  ));

it("reads any text in a TSV with no quoting", () =>
  fc.assert(
    fc.asyncProperty(awkwardTexts('a "",;\\é'), async (texts) => {
      expect(
        await labelsRead(
          claims(),
          rowsWith(texts)
            .map((row) => row.join("\t"))
            .join("\n"),
        ),
      ).toEqual({ stance });
    }),
    { ...seeded, numRuns: 1000 },
  ));

it("counts lines rightly across the pieces that a large file is read in", async () => {
  const filler = `${tweetId(7)},"${"long, ".repeat(20)}\n""x""",NONE\n`.repeat(20_000);
  const { problems } = await read(
    claims(),
    `${Papa.unparse(rowsWith(Array(6).fill("a")), { newline: "\n" })}\n${filler}${tweetId(0)},a,FAVOR\n`,
  );
  expect(problems).toMatchObject([{ code: "conflicting-labels", line: 40_008 }]);
});
