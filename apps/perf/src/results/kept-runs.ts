import { Failure } from "@stancebench/core/errors";
import type { Predictions } from "@stancebench/core/predictions";
import type { Report } from "@stancebench/core/report";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { readLocalFiles } from "@stancebench/formats/local-files";
import { scoreUpload } from "@stancebench/formats/score-upload";
import type { TaskDefinition } from "@stancebench/tasks/definition";
import { loadGold } from "@stancebench/tasks/gold";
import { referenceRuns } from "@stancebench/tasks/reference";
import type { RunRecord } from "@stancebench/tasks/run-record";

export interface KeptRun {
  name: string;
  record: RunRecord;
  /** By split. */
  scored: Record<string, { report: Report; predictions: Predictions }>;
}

/** Scores the committed prediction files afresh: the scores in a run's record are not taken on trust. */
export async function scoreKeptRuns(task: TaskDefinition): Promise<KeptRun[]> {
  const runs: KeptRun[] = [];
  for (const { name, record, files } of referenceRuns(task)) {
    const scored: KeptRun["scored"] = {};
    for (const { split, path } of files) {
      const upload = { task, gold: await loadGold(task, split), files: await readLocalFiles(path, LOCAL_LIMITS) };
      const result = await scoreUpload({ ...upload, limits: LOCAL_LIMITS });
      if ("problems" in result) throw new Failure(`${path} was refused: ${result.problems[0]!.message}`);
      scored[split] = result;
    }
    runs.push({ name, record, scored });
  }
  return runs;
}

/** By the name of a configuration, its runs with each seed. */
export function bySeeds(runs: readonly KeptRun[]): Map<string, KeptRun[]> {
  const groups = new Map<string, KeptRun[]>();
  for (const run of runs) {
    const name = run.name.replace(/-seed\d+$/, "");
    groups.set(name, [...(groups.get(name) ?? []), run]);
  }
  return groups;
}
