import { createHash } from "node:crypto";
import { formatCount } from "@stancebench/core/wording";
import type { Weights } from "@stancebench/nn/weights/weights";
import type { CurvePoint, SystemInput } from "../harness/system";
import { pause } from "../training/pause";
import { type SharedStage, trainShared } from "../training/shared-stage";
import { countWords, Vocabulary, type WordCounts } from "../words/vocabulary";
import type { Architecture } from "./awd-lstm";
import type { UlmfitConfig } from "./config";
import type { Lines } from "./corpus-files";
import { languageStage } from "./language-stage";
import { withVocabulary } from "./transfer";
import { openCorpus, paragraphWords } from "./wikitext";

type Input = SystemInput<UlmfitConfig>;

/** Every seed starts its classifier from the same language models. */
const SEED = 0;

/** The task's own text. */
export interface TaskText {
  vocabulary: Vocabulary;
  training: string[];
  heldOut: string[];
}

export interface Pretrained {
  /** In the task's vocabulary. Empty if both stages are left out. */
  weights: Weights;
  notes: string[];
  curve: CurvePoint[];
}

function architectureOf({ embeddingSize, hiddenSize, layers }: UlmfitConfig): Architecture {
  return { embeddingSize, hiddenSize, layers };
}

async function countCorpus(lines: Lines, signal: AbortSignal): Promise<WordCounts> {
  const counts: WordCounts = new Map();
  for await (const line of lines()) {
    countWords(paragraphWords(line), counts);
    await pause(signal);
  }
  return counts;
}

function totalOf(counts: WordCounts): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

async function encodeCorpus(
  lines: Lines,
  words: number,
  vocabulary: Vocabulary,
  signal: AbortSignal,
): Promise<Int32Array> {
  const ids = new Int32Array(words);
  let length = 0;
  for await (const line of lines()) {
    for (const word of paragraphWords(line)) ids[length++] = vocabulary.idOf(word);
    await pause(signal);
  }
  return ids;
}

function describe(name: string, stage: SharedStage, words: number, vocabulary: Vocabulary): string {
  const { forward, backward } = stage.chosen.scores;
  return (
    `${name} (${formatCount(words)} words, ${formatCount(vocabulary.size)} in the vocabulary): held-out perplexity ` +
    `${forward!.toFixed(1)} forward and ${backward!.toFixed(1)} backward. It took ${Math.round(stage.seconds)} s ` +
    `(${Math.round(stage.cpuSeconds)} s of CPU time), once for all runs that share it.`
  );
}

/** Stage one. Nothing of the task enters it, so every task shares it. */
async function trainGeneral(input: Input): Promise<SharedStage & { vocabulary: Vocabulary; note: string }> {
  const { config, signal } = input;
  const corpus = await openCorpus(config, input);
  const reading = input.progress.start(`Reading ${config.corpus}`);
  const counts = await countCorpus(corpus.training, signal);
  reading.finish();
  const vocabulary = Vocabulary.of(counts, config.vocabularySize);
  const job = { architecture: architectureOf(config), settings: config.general, words: vocabulary.size };
  const key = [job, config.corpus, totalOf(counts), vocabulary.words];
  const stage = await trainShared({ ...input, seed: SEED }, "general language model", key, async () => {
    const training = await encodeCorpus(corpus.training, totalOf(counts), vocabulary, signal);
    const heldOutWords = totalOf(await countCorpus(corpus.heldOut, signal));
    const heldOut = await encodeCorpus(corpus.heldOut, heldOutWords, vocabulary, signal);
    return languageStage({ ...job, rates: "uniform", training, heldOut, seed: SEED, signal });
  });
  return {
    ...stage,
    vocabulary,
    note: describe(`General language model on ${config.corpus}`, stage, totalOf(counts), vocabulary),
  };
}

/** Stage two, from stage one's weights if there are any. */
function trainOnTask(input: Input, text: TaskText, values: Weights, from?: SharedStage): Promise<SharedStage> {
  const { config, signal } = input;
  const encode = (words: readonly string[]): Int32Array => Int32Array.from(words, (word) => text.vocabulary.idOf(word));
  const [training, heldOut] = [encode(text.training), encode(text.heldOut)];
  const job = { architecture: architectureOf(config), settings: config.tuning, words: text.vocabulary.size };
  const digest = createHash("sha256").update(training).update(heldOut).digest("hex");
  return trainShared(
    { ...input, seed: SEED },
    "task language model",
    [job, from?.digest, digest, text.vocabulary.words],
    () =>
      languageStage({
        ...job,
        rates: from ? "discriminative" : "uniform",
        training,
        heldOut,
        values,
        seed: SEED,
        signal,
      }),
  );
}

export async function pretrain(input: Input, text: TaskText): Promise<Pretrained> {
  const general = input.config.general.epochs > 0 ? await trainGeneral(input) : undefined;
  const weights: Weights = general ? withVocabulary(general.weights(), general.vocabulary, text.vocabulary) : new Map();
  const notes = [general?.note ?? "No general language model was trained."];
  const curve = general?.curve ?? [];
  if (input.config.tuning.epochs === 0) return { weights, notes, curve };

  const tuned = await trainOnTask(input, text, weights, general);
  const note = describe("Task language model", tuned, text.training.length, text.vocabulary);
  return { weights: tuned.weights(), notes: [...notes, note], curve: [...curve, ...tuned.curve] };
}
