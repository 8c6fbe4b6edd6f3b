import type { PaperScore } from "../harness/system";

/** A figure from the paper's Table 1. */
export function tableOne(subtask: string, metric: string, value: number): PaperScore {
  return { task: "rumoureval2019", split: "test", subtask, metric, value, note: "Table 1" };
}

export const PUBLISHED_VERACITY: PaperScore[] = [
  tableOne("veracity", "macro_f1", 0.2244),
  tableOne("veracity", "rmse", 0.8623),
];
