import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildGold } from "./gold";
import { Random } from "./random";
import { scorePredictions } from "./score";
import { taskSchema } from "./task";

const labels = ["true", "false", "unverified"];
const kinds = ["accuracy", "macro_f1", "macro_recall", "macro_micro_f1", "rmse"];
const metrics = [
  ...kinds.map((kind) => ({ id: kind, title: kind, kind })),
  { id: "pooled", title: "", kind: "f1", labels: ["true", "false"] },
  { id: "by_claim", title: "", kind: "f1", labels: ["true", "false"], perGroup: true },
];
const task = taskSchema.parse({
  id: "toy",
  title: "",
  summary: "",
  splits: ["test"],
  predictionFormat: { kind: "table" },
  subtasks: [
    {
      id: "veracity",
      title: "",
      labels,
      groupBy: "claim",
      confidence: { threshold: 0.5, abstain: "unverified" },
      metrics,
    },
  ],
});

/** Each row is [gold, predicted, confidence, claim]. */
function report(rows) {
  const items = rows.map(([truth, , , claim = "a"], at) => ({
    id: `${at}`,
    text: "",
    fields: { claim },
    labels: { veracity: truth },
  }));
  const predictions = {
    labels: rows.map(([, guess]) => labels.indexOf(guess)),
    confidences: rows.map(([, , confidence = 1]) => confidence),
  };
  return scorePredictions(task, buildGold(task, "test", items), { veracity: predictions });
}
const scores = (rows) => report(rows).scores.veracity;
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 12)]));

describe("the official metrics", () => {
  const rows = [
    ["true", "true", 1, "a"],
    ["true", "false", 1, "a"],
    ["false", "false", 1, "a"],
    ["true", "true", 1, "b"],
  ];

  it("match values worked out by hand", () => {
    const macro = (4 / 5 + 2 / 3) / 2;
    expect(scores(rows)).toEqual(
      near({
        accuracy: 3 / 4,
        macro_f1: macro,
        macro_recall: (2 / 3 + 1) / 2,
        macro_micro_f1: (macro + 3 / 4) / 2,
        rmse: 1 / 2,
        pooled: macro,
        by_claim: (2 / 3 + 1 / 2) / 2,
      }),
    );
  });

  it("give each class's scores and the confusion matrix over all groups", () => {
    const { classes, confusion } = report(rows).details.veracity;
    expect(classes[0]).toEqual({ label: "true", precision: 1, recall: 2 / 3, f1: 4 / 5, gold: 3, predicted: 2 });
    expect(confusion).toEqual([
      [2, 1, 0],
      [0, 1, 0],
      [0, 0, 0],
    ]);
  });

  it("count a label that is only predicted in the macro mean", () => {
    expect(
      scores([
        ["true", "true"],
        ["true", "unverified"],
      ]).macro_f1,
    ).toBeCloseTo(1 / 3, 12);
  });

  it.each([
    ["true", "true", 0.5, 1, 0.5],
    ["true", "true", 0.4, 0, 0.6],
    ["true", "false", 0.7, 0, 1],
    ["true", "unverified", 0, 0, 1],
    ["unverified", "false", 0.3, 1, 0.3],
    ["unverified", "unverified", 1, 1, 1],
  ])("score gold %s against %s at confidence %d", (truth, guess, confidence, accuracy, rmse) => {
    expect(scores([[truth, guess, confidence]])).toMatchObject(near({ accuracy, rmse }));
  });

  it("sign the gold, and not the predictions", () => {
    const { signature } = report([["true", "true"]]);
    expect(report([["true", "false"]]).signature).toBe(signature);
    expect(report([["false", "true"]]).signature).not.toBe(signature);
    expect(report([["true", "true", 1, "b"]]).signature).not.toBe(signature);
  });
});

describe("on any predictions", () => {
  const label = fc.constantFrom(...labels);
  const anyRows = fc.array(
    fc.tuple(label, label, fc.double({ min: 0, max: 1, noNaN: true }), fc.constantFrom("a", "b", "c")),
    { minLength: 1, maxLength: 40 },
  );
  const holds = (property) => () => fc.assert(fc.property(anyRows, property), { seed: 2019, numRuns: 60 });

  it(
    "row order does not matter",
    holds((rows) => {
      expect(scores(new Random(1).shuffled(rows))).toEqual(near(scores(rows)));
    }),
  );

  it(
    "giving every row twice changes nothing",
    holds((rows) => {
      expect(scores([...rows, ...rows])).toEqual(near(scores(rows)));
    }),
  );

  it(
    "every score lies from 0 to 1",
    holds((rows) => {
      expect(Object.values(scores(rows)).filter((score) => !(score >= 0 && score <= 1))).toEqual([]);
    }),
  );

  it(
    "the gold itself is perfect",
    holds((rows) => {
      const perfect = rows.map(([truth, , , claim]) => [truth, truth, truth === "unverified" ? 0 : 1, claim]);
      expect(scores(perfect)).toMatchObject({ accuracy: 1, macro_f1: 1, macro_recall: 1, macro_micro_f1: 1, rmse: 0 });
    }),
  );
});
