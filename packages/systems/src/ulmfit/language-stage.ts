import { UsageError } from "@stancebench/core/errors";
import type { ProgramOptions } from "@stancebench/nn/graph/program";
import { compileRecurrent } from "@stancebench/nn/recurrent/compile";
import { pause } from "../training/pause";
import type { DevScores, Stage } from "../training/stage";
import type { Architecture } from "./awd-lstm";
import type { LanguageStageConfig } from "./config";
import { languageGroups, languageSteps } from "./language-model";
import { slantedTriangle } from "./rates";
import { Windows } from "./windows";

export interface LanguageTraining extends ProgramOptions {
  architecture: Architecture;
  settings: LanguageStageConfig;
  rates: "uniform" | "discriminative";
  words: number;
  training: Int32Array;
  heldOut: Int32Array;
  signal: AbortSignal;
}

/** Trains a language model for each direction. A batch is a window's number: they come in order, sharing state. */
export function languageStage(job: LanguageTraining): Stage<number> {
  const { epochs, learningRate, batchSize, window, dropout } = job.settings;
  const training = new Windows(job.training, batchSize, window);
  const heldOut = new Windows(job.heldOut, batchSize, window);
  if (training.count === 0 || heldOut.count === 0) {
    throw new UsageError(
      `There is too little text for ${batchSize} streams. Give more, or lower the language model's batchSize.`,
    );
  }
  const model = { ...job.architecture, words: job.words, streams: batchSize, dropout };
  const program = compileRecurrent(languageSteps(model, job.rates), job);

  async function evaluate(): Promise<DevScores> {
    const total = { onward: 0, reverse: 0, words: 0 };
    for (let index = 0; index < heldOut.count; index++) {
      await pause(job.signal);
      const feeds = heldOut.at(index);
      const { onward, reverse } = program.run("evaluate", feeds);
      total.onward += onward.data[0]! * feeds.ranks.length;
      total.reverse += reverse.data[0]! * feeds.ranks.length;
      total.words += feeds.ranks.length;
    }
    const [forward, backward] = [Math.exp(total.onward / total.words), Math.exp(total.reverse / total.words)];
    return { perplexity: Math.sqrt(forward * backward), forward, backward };
  }

  return {
    epochs,
    batches: () => [...Array(training.count).keys()],
    step(index, { step, steps }) {
      const feeds = { ...training.at(index), rate: learningRate * slantedTriangle(step, steps) };
      return { loss: program.run("train", feeds, step).loss.data[0]! / 2, tokens: feeds.ranks.length };
    },
    evaluate,
    keep: "lowest",
    save: (path) => program.save(path),
    restore: (path) => program.restore(path),
    result: () => program.read(languageGroups(model).flat()),
    close: () => program.close(),
  };
}
