import { join } from "node:path";
import type { Item } from "@stancebench/core/item";
import type { Answer, Answers } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import { compileRecurrent } from "@stancebench/nn/recurrent/compile";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import * as z from "zod";
import type { PredictorInput, SystemInput, SystemOutput } from "../harness/system";
import { announce } from "../training/announce";
import { requireDevLabels } from "../training/dev-score";
import { requireMemory } from "../training/memory";
import { shareOf } from "../training/share";
import { train } from "../training/train";
import { MODEL_FOLDER, readModel, saveModel } from "../words/saved-model";
import { countWords, Vocabulary } from "../words/vocabulary";
import { predictStep } from "./classifier";
import { answersOf, classifierFor, classifierStage, classify } from "./classifier-stage";
import type { UlmfitConfig } from "./config";
import { expectedBytes, expectedSeconds } from "./cost";
import { instancesOf, runningText } from "./instances";
import { pretrain } from "./pretraining";

type Context = Omit<PredictorInput<UlmfitConfig>, "items">;

function modelFolder({ folder }: Context, subtask: Subtask): string {
  return join(folder, MODEL_FOLDER, subtask.id);
}

/** With the model that the run has saved, so that a run's own predictions and later ones cannot differ. */
async function label(context: Context, subtask: Subtask, items: readonly Omit<Item, "labels">[]): Promise<Answer[]> {
  const { config, signal } = context;
  const { weights, words } = readModel(modelFolder(context, subtask), z.object({}));
  const vocabulary = new Vocabulary(words);
  const instances = instancesOf(items, vocabulary, config.maxWords);
  const program = compileRecurrent(
    { predict: predictStep(classifierFor(config, vocabulary, subtask)) },
    { seed: 0, values: weights },
  );
  return answersOf(items, await classify(program, instances, config, signal).finally(() => program.close()), subtask);
}

export async function runUlmfit(input: SystemInput<UlmfitConfig>): Promise<SystemOutput> {
  const { config, progress, preset } = input;
  requireDevLabels(input);
  requireMemory(expectedBytes(config), "This language model");
  const items = shareOf(input.train, config.trainShare);
  const training = runningText(items);
  const vocabulary = Vocabulary.of(countWords(training), config.vocabularySize);
  const { device, binding } = await loadRuntime(progress, input.signal);
  const classified =
    input.subtasks.length * instancesOf(items, vocabulary, config.maxWords).flatMap(({ ids }) => ids).length;
  const seconds = expectedSeconds(config, { words: training.length, vocabulary: vocabulary.size, classified });
  announce(progress, { device, backbone: `AWD-LSTM on ${config.corpus}`, preset, seconds });

  const {
    weights: values,
    notes,
    curve,
  } = await pretrain(input, { vocabulary, training, heldOut: runningText(input.dev) });
  const answers: Record<"dev" | "test", Answers> = { dev: {}, test: {} };
  for (const subtask of input.subtasks) {
    const trained = await train(input, subtask.id, () =>
      classifierStage({ ...input, subtask, train: items, vocabulary, values }),
    );
    curve.push(...trained.curve);
    await saveModel(modelFolder(input, subtask), { weights: trained.weights(), words: vocabulary.words, details: {} });
    for (const split of ["dev", "test"] as const)
      answers[split][subtask.id] = await label(input, subtask, input[split]);
  }
  return { ...answers, notes, curve, versions: { tensorflow: binding.TF_Version } };
}

export async function predictUlmfit(input: PredictorInput<UlmfitConfig>): Promise<Answers> {
  await loadRuntime(input.progress, input.signal);
  const answers: Answers = {};
  for (const subtask of input.subtasks) answers[subtask.id] = await label(input, subtask, input.items);
  return answers;
}
