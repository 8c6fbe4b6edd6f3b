import { silentProgress } from "@stancebench/core/progress";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";
import { referenceRuns } from "@stancebench/tasks/reference";
import { describeWithData, mirrorFolder } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";
import { findSystem } from "../catalogue";
import { runBench } from "../harness/bench";
import { planBench } from "../harness/plan";
import { fitLogisticRegression } from "../regression/logistic-regression";
import { fitTfidf } from "../regression/tfidf";
import recorded from "./recorded/probabilities.json";
import { Terms } from "./terms";

const cache = scratchFolder();

/** Runs a system afresh, checks it against its committed reference, and gives its dev and test scores. */
async function scoresOf(system, task) {
  const request = { preset: "cpu", task, out: `${cache}/${task}-${system}` };
  const plan = await planBench(findSystem(system), request, { settings: { cache, mirror: mirrorFolder } });
  const [{ record }] = await runBench(plan, { cache, progress: silentProgress, signal: new AbortController().signal });
  const scores = record.reports.map((report) => report.scores);
  const kept = referenceRuns(plan.task).find(({ name }) => name === system).record;
  expect(scores).toEqual(kept.reports.map((report) => report.scores));
  return scores;
}

it.each(recorded)("agrees with scikit-learn on $subtask, balanced: $balanced", async (expected) => {
  const { subtask, balanced, labels, probabilities } = expected;
  const config = { ngrams: 2, c: 10, balanced, perClaim: false };
  const [train, dev] = await Promise.all(
    ["train", "dev"].map((split) => loadItems(findTask("sample-mandates"), split)),
  );
  const terms = new Terms(train, config);
  const weigh = fitTfidf(terms.training, terms.size);
  const truths = train.map((item) => labels.indexOf(item.labels[subtask]));
  const predict = fitLogisticRegression(weigh(terms.training), truths, config);
  const ours = predict(weigh(dev.slice(0, probabilities.length).map((item) => terms.of(item))));
  expect(ours.flatMap((row) => [...row])).toEqual(probabilities.flat().map((value) => expect.closeTo(value, 5)));
});

it.each(["sample-rumours", "sample-mandates"])("beats the majority label by 0.2 on %s", async (task) => {
  const [learnt, guessed] = [await scoresOf("tfidf", task), await scoresOf("majority", task)];
  for (const { id, metrics } of findTask(task).subtasks) {
    for (const split of [0, 1]) {
      expect(learnt[split][id][metrics[0].id]).toBeGreaterThan(guessed[split][id][metrics[0].id] + 0.2);
    }
  }
});

describeWithData("on real data", () => {
  it("tfidf reaches the scores of one scikit-learn model for each SMM4H claim, less 0.02", async () => {
    const [dev, test] = await scoresOf("tfidf", "smm4h2022");
    expect(dev.stance.f1).toBeGreaterThan(0.608 - 0.02);
    expect(dev.premise.f1).toBeGreaterThan(0.681 - 0.02);
    expect(test.stance.f1).toBeGreaterThan(0.41 - 0.02);
    expect(test.premise.f1).toBeGreaterThan(0.588 - 0.02);
  });

  it("majority gives RumourEval's published stance baseline", async () => {
    const [, test] = await scoresOf("majority", "rumoureval2019");
    expect(test.stance.macro_f1).toBeCloseTo(0.2234, 4);
  });
});
