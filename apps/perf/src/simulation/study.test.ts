import { expect, it } from "vitest";
import { falseRejections, rankCoverage, scoreCoverage } from "./study";

// Small, so the bounds are wide. `pnpm simulate` gives the figures in the docs.
const study = { testSets: 200, populationThreads: 10_000 };

it("rejects about 5% of true nulls by thread, and over twice that by post", () => {
  const [{ thread, post }] = falseRejections(study);
  expect(thread).toBeGreaterThan(0.01);
  expect(thread).toBeLessThan(0.1);
  expect(post).toBeGreaterThan(0.1);
});

it("covers the true score far more often by thread", () => {
  const [{ thread, post }] = scoreCoverage(study);
  expect(thread).toBeGreaterThan(0.87);
  expect(post).toBeLessThan(0.8);
});

it("keeps all the rank ranges of equal entries valid at once", () => {
  expect(rankCoverage({ ...study, testSets: 40 }, 0).thread).toBeGreaterThanOrEqual(0.9);
});
