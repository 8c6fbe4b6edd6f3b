import { UsageError } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import { withDatabase } from "@stancebench/db/open";
import { listTasks } from "@stancebench/tasks/catalogue";
import { announceBuiltInTasks, loadBuiltInTask } from "../tasks/built-in";
import { type Phase, phasesOf } from "../tasks/phases";
import { addReference, type Reference } from "./reference-rows";
import { submissionPath } from "./view";

export interface SubmittedReference {
  id: string;
  /** The path of its page. */
  url: string;
  task: string;
  phase: string;
}

async function loadedPhases(taskId: string, progress: Progress): Promise<Phase[]> {
  const phases = await phasesOf(taskId);
  if (phases.length > 0) return phases;
  const task = listTasks().find(({ id }) => id === taskId);
  if (!task) throw new UsageError(`The site has no task "${taskId}", so there is no board to put this run on.`);
  await announceBuiltInTasks();
  await loadBuiltInTask(task, progress);
  return phasesOf(taskId);
}

/** Puts bench runs on the boards of this machine's site, whether or not it is running. */
export function submitReferences(
  runs: (Reference & { task: string; split: string })[],
  progress: Progress,
): Promise<SubmittedReference[]> {
  return withDatabase(async () => {
    const submitted: SubmittedReference[] = [];
    for (const run of runs) {
      for (const phase of await loadedPhases(run.task, progress)) {
        if (phase.splitName !== run.split) continue;
        const id = await addReference(phase, run);
        submitted.push({ id, url: submissionPath(id), task: run.task, phase: phase.slug });
      }
    }
    return submitted;
  });
}
