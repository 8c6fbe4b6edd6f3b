import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { submissionsFolder } from "./prerequisites";

type Scores = Record<string, Record<string, number>>;

export interface RealSubmission {
  file: string;
  path: string;
  task: string;
  split: string;
  scores?: Scores;
  refused?: string;
  labelMap?: string;
}

const index = join(submissionsFolder, "expected.json");

/** Prediction files that people really wrote, with their right results. Empty where there is no mirror. */
export const realSubmissions: RealSubmission[] = (
  existsSync(index) ? (JSON.parse(readFileSync(index, "utf8")) as RealSubmission[]) : []
).map((submission) => ({ ...submission, path: join(submissionsFolder, submission.file) }));

/** The same subtasks and metrics, each within 1e-12. */
export function expectScores(actual: Scores, expected: Scores): void {
  const near = Object.entries(expected).map(([subtask, metrics]) => [
    subtask,
    Object.fromEntries(Object.entries(metrics).map(([metric, value]) => [metric, expect.closeTo(value, 12)])),
  ]);
  expect(actual).toEqual(Object.fromEntries(near));
}
