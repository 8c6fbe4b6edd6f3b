import { Failure } from "@stancebench/core/errors";
import { buildGold } from "@stancebench/core/gold";
import { isLabelled } from "@stancebench/core/item";
import type { Scores } from "@stancebench/core/report";
import { hiddenSplitsOf } from "@stancebench/core/task";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { scoreUpload } from "@stancebench/formats/score-upload";
import { baselineFiles } from "@stancebench/systems/baselines";
import { withSafeOrder } from "@stancebench/tasks/authoring/checks/leaks";
import { starterKit } from "@stancebench/tasks/authoring/starter-kit";
import type { TaskData } from "@stancebench/tasks/authoring/task-data";
import { terminalProgress } from "../../terminal/progress";

export interface Baseline {
  name: string;
  split: string;
  scores: Scores;
}

async function scoreBaselines(data: TaskData): Promise<Baseline[]> {
  const { task, splits } = data;
  const step = terminalProgress.start("Training the baselines");
  const baselines: Baseline[] = [];
  for (const { name, split, file } of await baselineFiles(data, new AbortController().signal)) {
    const items = splits[split]!;
    if (!items.some(isLabelled)) continue;
    const scored = await scoreUpload({
      task,
      gold: buildGold(task, split, items),
      files: [file],
      limits: LOCAL_LIMITS,
    });
    if ("problems" in scored) throw new Failure(`${name}'s predictions were refused. ${scored.problems[0]!.message}`);
    baselines.push({ name, split, scores: scored.report.scores });
  }
  step.finish();
  return baselines;
}

export async function kitWithBaselines(
  data: TaskData,
  trains: boolean,
): Promise<{ kit: NamedBytes[]; baselines: Baseline[] }> {
  const baselines = trains && data.splits.train ? await scoreBaselines(data) : [];
  const onDev = baselines.filter(({ split }) => split === "dev");
  return {
    kit: starterKit({ ...withSafeOrder(data), hidden: hiddenSplitsOf(data.task), baselines: onDev }),
    baselines,
  };
}
