import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { JobResult } from "@stancebench/competition/jobs/results";
import type { Progress } from "@stancebench/core/progress";
import { formatCount } from "@stancebench/core/wording";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { predictWithModel } from "@stancebench/systems/evaluate/predict";
import type { ModelInput } from "./protocol";

export async function runModel(
  { source, spec, task, split, items, folder }: ModelInput,
  context: { progress: Progress; signal: AbortSignal },
): Promise<JobResult> {
  const scratch = join(folder, "scratch");
  mkdirSync(scratch);
  const { answers, device, parameters } = await predictWithModel({ source, spec, task, items, scratch }, context);
  context.progress.note(`${formatCount(parameters)} parameters, on ${device}`);
  const { name, bytes } = writePredictions(task, items, answers);
  return { files: [{ split, name, base64: Buffer.from(bytes).toString("base64") }] };
}
