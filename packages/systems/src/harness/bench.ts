import { Failure } from "@stancebench/core/errors";
import type { BenchPlan } from "./plan";
import { executeRun, type FinishedRun, identityOf, type RunContext } from "./run";
import { chooseFolder } from "./run-folder";

/** Runs a plan's runs in turn. Repeating it skips the finished ones and resumes the rest. */
export async function runBench(
  plan: BenchPlan,
  surroundings: Pick<RunContext, "cache" | "progress" | "signal">,
): Promise<FinishedRun[]> {
  const context = { ...surroundings, plan, visited: new Set<string>() };
  const finished: FinishedRun[] = [];
  try {
    for (const run of plan.runs) {
      const folder = chooseFolder(identityOf(plan, run), plan.out, plan.runs.length === 1);
      finished.push(await executeRun(context, run, folder));
    }
  } catch (error) {
    if (!context.signal.aborted) throw error;
    throw new Failure(`Stopped. Repeat the command${plan.fresh ? " without --fresh" : ""} to carry on from here.`);
  }
  return finished;
}
