import { describe, expect, it } from "vitest";
import { buildGold } from "../gold";
import { hasParts, narrowToPart } from "../parts";
import { scorePredictions, signatureOf } from "../score";
import { taskSchema } from "../task";
import { NAMED_METRICS } from "./definition";
import cases from "./recorded/scores.json";

const labels = ["agree", "disagree", "discuss", "unrelated"];
const fakeNews = {
  agree: { agree: 1, disagree: 0.25, discuss: 0.25 },
  disagree: { agree: 0.25, disagree: 1, discuss: 0.25 },
  discuss: { agree: 0.25, disagree: 0.25, discuss: 1 },
  unrelated: { unrelated: 0.25 },
};
const definitions = [
  ...NAMED_METRICS.map((kind) => ({ kind })),
  { kind: "f1", labels: ["agree", "disagree"] },
  { kind: "matrix", matrix: fakeNews },
];

function taskWith(metrics) {
  const subtask = {
    id: "stance",
    title: "",
    labels,
    groupBy: "claim",
    metrics: metrics.map((metric) => ({ id: "score", title: "", ...metric })),
  };
  return taskSchema.parse({
    id: "news",
    title: "",
    summary: "",
    splits: ["test"],
    predictionFormat: { kind: "table" },
    subtasks: [subtask],
  });
}

const task = taskWith(
  definitions.flatMap((metric) => [
    { ...metric, id: metric.kind },
    { ...metric, id: `${metric.kind} by group`, perGroup: true },
  ]),
);
const itemsOf = ({ gold, groups }) =>
  [...gold].map((label, at) => ({
    id: `${at}`,
    text: "",
    fields: { claim: groups[at] },
    labels: { stance: labels[label] },
  }));
const predictionsOf = (digits) => ({ stance: { labels: [...digits].map(Number) } });

describe("every metric, pooled and by group", () => {
  it.each(cases)("gives scikit-learn's and the Fake News Challenge's score for $name", (recorded) => {
    const { scores } = scorePredictions(
      task,
      buildGold(task, "test", itemsOf(recorded)),
      predictionsOf(recorded.predicted),
    );
    const expected = Object.entries(recorded.scores).map(([metric, score]) => [metric, expect.closeTo(score, 12)]);
    expect(scores.stance).toEqual(Object.fromEntries(expected));
  });
});

describe("a signature", () => {
  const signature = (metric) => signatureOf(taskWith([metric]), buildGold(task, "test", itemsOf(cases[0])));

  it("differs between any two definitions of a metric, even under one id", () => {
    const others = [
      { kind: "macro_f1", perGroup: true },
      { kind: "f1", labels: ["agree"] },
      { kind: "matrix", matrix: { ...fakeNews, unrelated: { unrelated: 0.5 } } },
    ];
    expect(new Set([...definitions, ...others].map(signature)).size).toBe(definitions.length + others.length);
  });

  it("ignores wording, and the order in which labels and points are written", () => {
    expect(signature({ kind: "f1", labels: ["disagree", "agree"], title: "Other" })).toBe(
      signature(definitions.at(-2)),
    );
    expect(signature({ kind: "matrix", matrix: Object.fromEntries(Object.entries(fakeNews).reverse()) })).toBe(
      signature(definitions.at(-1)),
    );
  });
});

describe("a part", () => {
  const items = itemsOf(cases[0]).map((item, at) => ({ ...item, part: at % 3 === 0 ? "public" : "private" }));
  const gold = buildGold(task, "test", items);
  const reportOn = (part) => {
    const narrowed = narrowToPart(gold, predictionsOf(cases[0].predicted), part);
    return scorePredictions(task, narrowed.gold, narrowed.predictions);
  };

  it.each(["public", "private"])("%s scores as a test set of just its rows", (part) => {
    const isOwn = (_, at) => items[at].part === part;
    const alone = scorePredictions(
      task,
      buildGold(task, "test", items.filter(isOwn)),
      predictionsOf([...cases[0].predicted].filter(isOwn)),
    );
    expect(reportOn(part).scores).toEqual(alone.scores);
  });

  it("has a signature of its own, which changes when a row moves between parts", () => {
    const moved = buildGold(task, "test", items.with(0, { ...items[0], part: "private" }));
    const signatures = [
      reportOn("public").signature,
      reportOn("private").signature,
      signatureOf(task, gold),
      signatureOf(task, moved),
    ];
    expect(new Set(signatures).size).toBe(4);
    expect([gold, buildGold(task, "test", itemsOf(cases[0]))].map(hasParts)).toEqual([true, false]);
  });
});
