import type { Result } from "../measure";
import { predictionResults } from "./prediction";
import { queueResult } from "./queue";

export async function runnerGroup(): Promise<Result[]> {
  return [...(await predictionResults()), await queueResult()];
}
