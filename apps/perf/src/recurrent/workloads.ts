import type { LabelledItem } from "@stancebench/core/item";
import { Random } from "@stancebench/core/random";
import type { Task } from "@stancebench/core/task";
import { type Branch, conversationsOf, numbered } from "@stancebench/systems/columbia/batches";
import { columbia } from "@stancebench/systems/columbia/entry";
import { jointStage } from "@stancebench/systems/columbia/stage";
import type { Preset } from "@stancebench/systems/harness/system";
import { targetsOf } from "@stancebench/systems/training/class-weights";
import type { Stage } from "@stancebench/systems/training/stage";
import { classifierStage } from "@stancebench/systems/ulmfit/classifier-stage";
import { ulmfit } from "@stancebench/systems/ulmfit/entry";
import { instancesOf, runningText } from "@stancebench/systems/ulmfit/instances";
import { languageStage } from "@stancebench/systems/ulmfit/language-stage";
import { Windows } from "@stancebench/systems/ulmfit/windows";
import { countWords, Vocabulary } from "@stancebench/systems/words/vocabulary";

/** One of our real training stages, and the same work for `recurrent_training.py`. */
export interface Workload<Batch> {
  stage: Stage<Batch>;
  job: { model: string; config: unknown; words: number; dimensions?: number; classes?: number };
  forPeer(batch: Batch): unknown;
}

const run = { seed: 1, signal: new AbortController().signal };
/** Of each preset's word vectors. Their values do not affect the time, so nothing is downloaded. */
const DIMENSIONS = { smoke: 384, cpu: 384, paper: 300 };

export function jointWorkload(task: Task, train: LabelledItem[], preset: Preset): Workload<Branch[]> {
  const config = columbia.presets[preset];
  const dimensions = DIMENSIONS[preset];
  const { words } = conversationsOf(train, config);
  const counts = countWords(words.flat());
  const random = new Random(0);
  const vector = (): Float32Array => new Float32Array(dimensions).map(() => random.uniform() - 0.5);
  const vectors = new Map([...counts.keys()].map((word) => [word, vector()]));
  const trainable = Vocabulary.of(counts);
  const [stance, veracity] = task.subtasks.map((subtask) => targetsOf(train, subtask, 0));
  return {
    stage: jointStage({ ...run, task, train, dev: [], config, lexicon: { dimensions, vectors, trainable } }),
    job: { model: "joint", config, words: trainable.size, dimensions },
    forPeer(branches) {
      const posts = numbered(branches);
      const tokens = numbered(posts.distinct.map((post) => words[post]!));
      return {
        branches: posts.sequences,
        posts: tokens.sequences,
        vectors: tokens.distinct.flatMap((word) => [...vectors.get(word)!]),
        trainableIds: tokens.distinct.map((word) => trainable.idOf(word)),
        stance: posts.distinct.map((post) => stance![post]!.label),
        veracity: posts.distinct.map((post) => veracity![post]!.label),
      };
    },
  };
}

/** At the general language model's sizes, on the task's text. */
export function languageWorkload(train: LabelledItem[]): Workload<number> {
  const config = ulmfit.presets.cpu;
  const { general: settings, vocabularySize: words } = config;
  const text = runningText(train);
  const vocabulary = Vocabulary.of(countWords(text), words);
  const ids = Int32Array.from(text, (word) => vocabulary.idOf(word));
  const windows = new Windows(ids, settings.batchSize, settings.window);
  return {
    stage: languageStage({
      ...run,
      architecture: config,
      settings,
      rates: "uniform",
      words,
      training: ids,
      heldOut: ids,
    }),
    job: { model: "language", config, words },
    forPeer(index) {
      const { onward, onwardNext, reverse, reverseNext } = windows.at(index);
      const lastStep = (next: Int32Array): Int32Array => next.slice(-settings.batchSize);
      return { onward: [...onward, ...lastStep(onwardNext)], reverse: [...reverse, ...lastStep(reverseNext)] };
    },
  };
}

/** With every layer learning. */
export function classifierWorkload(task: Task, train: LabelledItem[]): Workload<number[]> {
  const config = ulmfit.presets.cpu;
  const subtask = task.subtasks[0]!;
  const vocabulary = Vocabulary.of(countWords(runningText(train)), config.vocabularySize);
  const instances = instancesOf(train, vocabulary, config.maxWords);
  const targets = targetsOf(train, subtask, 0);
  return {
    stage: classifierStage({ ...run, task, subtask, train, dev: [], vocabulary, values: new Map(), config }),
    job: { model: "classifier", config, words: vocabulary.size, classes: subtask.labels.length },
    forPeer: (batch) => ({
      instances: batch.map((at) => instances[at]!.ids),
      labels: batch.map((at) => targets[at]!.label),
    }),
  };
}
