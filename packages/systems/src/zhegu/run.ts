import type { Answers } from "@stancebench/core/predictions";
import { Random } from "@stancebench/core/random";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import type { SystemInput, SystemOutput } from "../harness/system";
import { announce } from "../training/announce";
import { requireDevLabels } from "../training/dev-score";
import { requireMemory } from "../training/memory";
import { openBackbone } from "../transformer/backbone";
import { classify } from "../transformer/classifier";
import { expectedBytes, pairsAtOnce, secondsFor } from "../transformer/cost";
import { plainReading, toExamples } from "../transformer/examples";
import { modelFolder, saveModel } from "../transformer/saved-model";
import type { ZheguConfig } from "./config";
import { recipeOperations } from "./cost";
import { type Data, Recipe } from "./recipe";

export async function runZhegu(input: SystemInput<ZheguConfig>): Promise<SystemOutput> {
  const { config, subtasks, preset, progress } = input;
  requireDevLabels(input);
  const backbone = await openBackbone(config, plainReading(config.maxLength), input);
  const sample = <T>(values: T[], size: number | "all"): T[] =>
    size === "all" ? values : new Random(input.seed).shuffled(values).slice(0, size);
  const test = toExamples(input.test, backbone);
  const data: Data = {
    train: sample(toExamples(input.train, backbone), config.trainItems),
    dev: toExamples(input.dev, backbone),
    test,
    candidates: sample(test, config.pseudoLabels.texts),
  };

  const { mlm, tcm, batchSize } = config.pretraining;
  const pairs = Math.max(mlm || tcm ? batchSize : 0, pairsAtOnce(config.fineTuning));
  requireMemory(expectedBytes(backbone, data.train, pairs), `Training ${config.backbone}`);
  const { device, binding } = await loadRuntime(progress, input.signal);
  const seconds = secondsFor(recipeOperations(backbone, config, data, subtasks.length));
  announce(progress, { device, backbone: config.backbone, preset, seconds });

  const recipe = new Recipe(input, backbone, data);
  const start = await recipe.pretrain();
  const fitted = [];
  for (const subtask of subtasks) {
    const classifier = { encoder: backbone.encoder, pooling: config.fineTuning.pooling, labels: subtask.labels };
    fitted.push({ id: subtask.id, classifier, trained: await recipe.fit(subtask, classifier, start) });
  }

  // Labelling has no checkpoints, so it comes after all the training.
  const answers: Record<"dev" | "test", Answers> = { dev: {}, test: {} };
  for (const { id, classifier, trained } of fitted) {
    const model = { backbone, classifier, weights: trained.weights() };
    saveModel(modelFolder(input.folder, id), model);
    const all = await classify(model, [...data.dev, ...test], input);
    answers.dev[id] = all.slice(0, data.dev.length);
    answers.test[id] = all.slice(data.dev.length);
  }
  const versions = { tensorflow: binding.TF_Version, backbone: backbone.files.revision };
  return { ...answers, notes: recipe.notes, curve: recipe.curve, versions };
}
