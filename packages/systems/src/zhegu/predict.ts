import type { Answers } from "@stancebench/core/predictions";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import type { PredictorInput } from "../harness/system";
import { classify } from "../transformer/classifier";
import { toExamples } from "../transformer/examples";
import { loadModel, modelFolder } from "../transformer/saved-model";
import type { ZheguConfig } from "./config";

export async function predictWithZhegu(input: PredictorInput<ZheguConfig>): Promise<Answers> {
  const answers: Answers = {};
  for (const { id } of input.subtasks) {
    const model = await loadModel(modelFolder(input.folder, id), input);
    const examples = toExamples(input.items, model.backbone);
    await loadRuntime(input.progress, input.signal);
    answers[id] = await classify(model, examples, input);
  }
  return answers;
}
