import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Answers } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import { columbia } from "../columbia/entry";
import type { PredictorInput, SystemEntry, SystemInput, SystemOutput } from "../harness/system";
import { ulmfit } from "../ulmfit/entry";
import { MODEL_FOLDER } from "../words/saved-model";
import type { FinalConfig } from "./entry";

/** The system that answers a subtask, and where this run keeps its model. */
function partFor(
  subtask: Subtask,
  { config, folder }: Pick<SystemInput<FinalConfig>, "config" | "folder">,
): { system: SystemEntry; config: unknown; folder: string } {
  const [system, own] = subtask.unit === "thread" ? [columbia, config.joint] : [ulmfit, config.ulmfit];
  return { system: system as SystemEntry, config: own, folder: join(folder, system.name) };
}

export async function runFinal(input: SystemInput<FinalConfig>): Promise<SystemOutput> {
  const output: Required<SystemOutput> = { dev: {}, test: {}, notes: [], curve: [], versions: {} };
  for (const subtask of input.subtasks) {
    const { system, config, folder } = partFor(subtask, input);
    const part = await input.runPart(system, config);
    // A copy, so that this run can still predict once the part's own folder is gone.
    await cp(join(part.folder, MODEL_FOLDER), join(folder, MODEL_FOLDER), { recursive: true });
    for (const split of ["dev", "test"] as const) output[split][subtask.id] = part[split][subtask.id]!;
    output.notes.push(...(part.notes ?? []));
    output.curve.push(...(part.curve ?? []));
    Object.assign(output.versions, part.versions);
  }
  return output;
}

export async function predictFinal(input: PredictorInput<FinalConfig>): Promise<Answers> {
  const answers: Answers = {};
  for (const subtask of input.subtasks) {
    const { system, ...part } = partFor(subtask, input);
    const predict = await system.loadPredictor!();
    Object.assign(answers, await predict({ ...input, ...part, subtasks: [subtask] }));
  }
  return answers;
}
