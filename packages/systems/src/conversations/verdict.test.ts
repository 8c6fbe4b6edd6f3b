import { expect, it } from "vitest";
import { asScored, calibratedVerdict, fitTemperature, mostConfidentBranch } from "./verdict";

const UNVERIFIED = 2;
const logits = (...rows) => rows.map((row) => Float32Array.from(row, Math.log));

it("as published, takes the surest branch's likelier of true and false", () => {
  const verdict = mostConfidentBranch(logits([0.3, 0.1, 0.6], [0.1, 0.45, 0.45], [0.05, 0.05, 0.9]), UNVERIFIED);
  expect(verdict).toEqual({ label: 1, confidence: expect.closeTo(0.45) });
});

it("when calibrated, falls below a half just where unverified is likeliest", () => {
  const verdict = (...rows) => calibratedVerdict(logits(...rows), UNVERIFIED, 1);
  expect(verdict([0.4, 0.35, 0.25])).toEqual({ label: 0, confidence: expect.closeTo(0.4 / 0.65, 5) });
  expect(verdict([0.1, 0.6, 0.3], [0.1, 0.1, 0.8])).toEqual({ label: 1, confidence: expect.closeTo(0.35 / 0.9, 5) });
});

it("fits the temperature at which confidence equals accuracy", () => {
  // Right three times in four, at odds of 81 to 1, which are 3 to 1 at a temperature of 4.
  const threads = [0, 0, 0, 1].map((label) => ({ label, branches: logits([81, 1]) }));
  expect(fitTemperature(threads)).toBe(4);
});

it("tells people unverified where the scorer would read it", () => {
  const answers = [0.49, 0.5].map((confidence, id) => ({ id, label: "true", confidence }));
  const subtask = { confidence: { threshold: 0.5, abstain: "unverified" } };
  expect(asScored(answers, subtask)).toEqual([{ id: 0, label: "unverified" }, answers[1]]);
});
