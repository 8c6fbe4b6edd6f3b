import { join } from "node:path";
import type { Answers } from "@stancebench/core/predictions";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { jointSubtasks } from "../conversations/subtasks";
import { RUN_AGAIN, readOrAdvise } from "../harness/read-or-advise";
import type { PredictorInput } from "../harness/system";
import { answersOf, finalProbabilities } from "../transformer/classifier";
import { toExamples } from "../transformer/examples";
import { loadModel, modelFolder } from "../transformer/saved-model";
import type { ThreadConfig } from "./config";
import { threadFeatures } from "./features";
import { VERACITY_FILE, veracitySchema, verdicts } from "./veracity";

export async function predictWithThread(input: PredictorInput<ThreadConfig>): Promise<Answers> {
  const { stance, veracity } = jointSubtasks(input.task)!;
  const model = await loadModel(modelFolder(input.folder, stance.id), input);
  const posts = toExamples(input.items, model.backbone);
  await loadRuntime(input.progress, input.signal);
  const stances = await finalProbabilities(model, posts, input);
  const answers = { [stance.id]: answersOf(posts, stances, stance.labels) };
  if (!input.subtasks.some(({ id }) => id === veracity.id)) return answers;
  const saved = readOrAdvise(join(modelFolder(input.folder, veracity.id), VERACITY_FILE), veracitySchema, RUN_AGAIN);
  return { ...answers, [veracity.id]: verdicts(saved, veracity, threadFeatures(input.items, stances)) };
}
