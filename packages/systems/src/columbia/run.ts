import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Failure, UsageError } from "@stancebench/core/errors";
import type { Item } from "@stancebench/core/item";
import type { Answers } from "@stancebench/core/predictions";
import { formatCount } from "@stancebench/core/wording";
import { compileRecurrent } from "@stancebench/nn/recurrent/compile";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import type { Weights } from "@stancebench/nn/weights/weights";
import * as z from "zod";
import { jointSubtasks } from "../conversations/subtasks";
import { asScored, fitTemperature } from "../conversations/verdict";
import type { PredictorInput, SystemInput, SystemOutput } from "../harness/system";
import { announce } from "../training/announce";
import { targetsOf } from "../training/class-weights";
import { shareOf } from "../training/share";
import { train } from "../training/train";
import { MODEL_FOLDER, readModel, saveModel } from "../words/saved-model";
import { countWords, Vocabulary } from "../words/vocabulary";
import { loadWordVectors } from "../words/word-vectors";
import { conversationsOf, type Lexicon } from "./batches";
import type { ColumbiaConfig } from "./config";
import { expectedSeconds } from "./cost";
import { answersOf, type Readings, readConversations } from "./readings";
import { jointStage, sizesOf } from "./stage";
import { predictStep, trainedHeads } from "./steps";

type Context = Omit<PredictorInput<ColumbiaConfig>, "items">;
type Posts = readonly Omit<Item, "labels">[];

const detailsSchema = z.object({ temperature: z.number(), vectors: z.string(), vectorsDigest: z.string() });

/** The pretrained vectors stay frozen and outside the model, so a word that training never saw still has one. */
async function loadLexicon(
  context: Context,
  vectors: string,
  trainable: Vocabulary,
  posts: Posts,
): Promise<Lexicon & { source: string }> {
  const words = new Set([...trainable.words, ...conversationsOf(posts, context.config).words.flat()]);
  return { ...(await loadWordVectors(vectors, words, context)), trainable };
}

function vectorsDigest({ trainable, vectors }: Lexicon): string {
  const hash = createHash("sha256");
  for (const word of trainable.words) hash.update(vectors.get(word) ?? word);
  return hash.digest("hex");
}

async function read(
  { task, config, signal }: Context,
  weights: Weights,
  lexicon: Lexicon,
  posts: Posts,
): Promise<Readings> {
  const predict = predictStep(config, sizesOf(lexicon, jointSubtasks(task)!));
  const program = compileRecurrent({ predict }, { seed: 0, values: weights });
  return readConversations(program, conversationsOf(posts, config), lexicon, signal).finally(() => program.close());
}

function answer({ task, subtasks, config }: Context, posts: Posts, readings: Readings, temperature: number): Answers {
  const joint = jointSubtasks(task)!;
  const answers = answersOf(readings, conversationsOf(posts, config), joint, { ...config, temperature });
  return Object.fromEntries(subtasks.map(({ id }) => [id, id === joint.stance.id ? answers.stance : answers.veracity]));
}

function calibrate({ task, dev }: SystemInput<ColumbiaConfig>, { veracity }: Readings): number {
  const labelled = targetsOf(dev, jointSubtasks(task)!.veracity, 0).flatMap(({ label, weight }, post) =>
    weight > 0 ? { label, branches: veracity[post]! } : [],
  );
  return fitTemperature(labelled);
}

function requireTrainedHeads({ task, subtasks, config }: Context): void {
  const trained = trainedHeads(config).map((head) => jointSubtasks(task)![head].id);
  const idle = subtasks.find(({ id }) => !trained.includes(id));
  if (idle) throw new UsageError(`lambda=${config.lambda} does not train ${idle.id}. Use --subtask ${trained[0]}.`);
}

export async function runColumbia(input: SystemInput<ColumbiaConfig>): Promise<SystemOutput> {
  const { config, progress, dev, test } = input;
  requireTrainedHeads(input);
  const items = shareOf(input.train, config.trainShare);
  const training = conversationsOf(items, config);
  const { device, binding } = await loadRuntime(progress, input.signal);
  announce(progress, {
    device,
    backbone: config.vectors,
    preset: input.preset,
    seconds: expectedSeconds(config, training),
  });

  const trainable = Vocabulary.of(countWords(training.words.flat()));
  const lexicon = await loadLexicon(input, config.vectors, trainable, [...items, ...dev, ...test]);
  const distinct = new Set(training.words.flat());
  const covered = [...distinct].filter((word) => lexicon.vectors.has(word)).length;
  if (covered === 0)
    throw new Failure(`${config.vectors} has no vector for any training word. Use vectors for the task's language.`);
  const notes = [
    `Word vectors: ${lexicon.source}. They cover ${formatCount(covered)} of ${formatCount(distinct.size)} training words.`,
  ];

  // The vectors' file may change between two sittings.
  const context = { ...input, config: [config, vectorsDigest(lexicon)] };
  const trained = await train(context, "joint", () => jointStage({ ...input, train: items, lexicon }));
  const weights = trained.weights();
  const devReadings = await read(input, weights, lexicon, dev);
  const calibrates = config.verdict === "calibrated" && trainedHeads(config).includes("veracity");
  const temperature = calibrates ? calibrate(input, devReadings) : 1;
  if (calibrates) notes.push(`Veracity confidences have a temperature of ${temperature.toFixed(2)}, fitted on dev.`);
  // A whole path, so that the run can predict from any folder.
  const vectors = existsSync(config.vectors) ? resolve(config.vectors) : config.vectors;
  const details = { temperature, vectors, vectorsDigest: vectorsDigest(lexicon) };
  await saveModel(join(input.folder, MODEL_FOLDER), { weights, words: lexicon.trainable.words, details });
  return {
    dev: answer(input, dev, devReadings, temperature),
    test: answer(input, test, await read(input, weights, lexicon, test), temperature),
    notes,
    curve: trained.curve,
    versions: { tensorflow: binding.TF_Version },
  };
}

export async function predictColumbia(input: PredictorInput<ColumbiaConfig>): Promise<Answers> {
  const { weights, words, details } = readModel(join(input.folder, MODEL_FOLDER), detailsSchema);
  const vectors = existsSync(details.vectors) ? details.vectors : input.config.vectors;
  const lexicon = await loadLexicon(input, vectors, new Vocabulary(words), input.items);
  if (vectorsDigest(lexicon) !== details.vectorsDigest) {
    throw new Failure(`${vectors} no longer holds the vectors that this run was trained with. Restore them.`);
  }
  await loadRuntime(input.progress, input.signal);
  const answers = answer(input, input.items, await read(input, weights, lexicon, input.items), details.temperature);
  return Object.fromEntries(input.subtasks.map((subtask) => [subtask.id, asScored(answers[subtask.id]!, subtask)]));
}
