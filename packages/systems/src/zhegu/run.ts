import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Answers } from "@stancebench/core/predictions";
import { Random } from "@stancebench/core/random";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import type { SystemInput, SystemOutput } from "../harness/system";
import { announce } from "../training/announce";
import { requireMemory } from "../training/memory";
import { measureSpeed } from "../training/speed";
import { openBackbone } from "./backbone";
import { classify } from "./classifier";
import type { ZheguConfig } from "./config";
import { expectedBytes, expectedSeconds } from "./cost";
import { type Example, toExamples } from "./examples";
import { type Data, Recipe } from "./recipe";
import { modelFolder, saveModel } from "./saved-model";

export async function runZhegu(input: SystemInput<ZheguConfig>): Promise<SystemOutput> {
  const { config, subtasks, preset, progress } = input;
  const backbone = await openBackbone(config, input);
  const examplesOf = <Source extends Item | LabelledItem>(items: Source[]): Example<Source>[] =>
    toExamples(items, backbone.tokenizer, config.maxLength);
  const sample = <T>(values: T[], size: number | "all"): T[] =>
    size === "all" ? values : new Random(input.seed).shuffled(values).slice(0, size);
  const test = examplesOf(input.test);
  const data: Data = {
    train: sample(examplesOf(input.train), config.trainItems),
    dev: examplesOf(input.dev),
    test,
    candidates: sample(test, config.pseudoLabels.texts),
  };

  requireMemory(expectedBytes(backbone, config, data), `Training ${config.backbone}`);
  const { device, binding } = await loadRuntime(progress);
  const seconds = expectedSeconds(backbone, config, data, subtasks.length, measureSpeed());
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
    const weights = trained.weights();
    saveModel(modelFolder(input.folder, id), { backbone, classifier, weights });
    const all = await classify(classifier, backbone, weights, [...data.dev, ...test], input);
    answers.dev[id] = all.slice(0, data.dev.length);
    answers.test[id] = all.slice(data.dev.length);
  }
  const versions = { tensorflow: binding.TF_Version, backbone: backbone.files.revision };
  return { ...answers, notes: recipe.notes, curve: recipe.curve, versions };
}
