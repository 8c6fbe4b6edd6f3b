import type { UlmfitConfig } from "./config";
import { roughWordCount } from "./wikitext";

/** For one word and one weight of each direction, forward and backward, on two cores. */
const SECONDS_PER_WEIGHT = 5e-11;
const START_SECONDS = 10;

/** Of one direction, with an output layer of so many words. */
function weightCount({ embeddingSize, hiddenSize, layers }: UlmfitConfig, words: number): number {
  const widths = [embeddingSize, ...Array<number>(layers - 1).fill(hiddenSize), embeddingSize];
  return widths.slice(1).reduce((sum, size, below) => sum + 4 * size * (size + widths[below]!), words * embeddingSize);
}

/** A rough figure for the run's opening line, if neither language model is cached. */
export function expectedSeconds(
  config: UlmfitConfig,
  task: Record<"words" | "vocabulary" | "classified", number>,
): number {
  const general = config.general.epochs * roughWordCount(config) * weightCount(config, config.vocabularySize);
  const tuning = config.tuning.epochs * task.words * weightCount(config, task.vocabulary);
  const classifier = config.epochs * task.classified * weightCount(config, 0);
  return START_SECONDS + (general + tuning + classifier) * SECONDS_PER_WEIGHT;
}

/** At the general language model's peak: the text, the weights with Adam's state, and a window's logits and gates. */
export function expectedBytes(config: UlmfitConfig): number {
  const { general, vocabularySize, hiddenSize, layers } = config;
  const window = general.batchSize * general.window * (3 * vocabularySize + 30 * hiddenSize * layers);
  return (
    6e8 + (general.epochs && 4 * (roughWordCount(config) + 2 * (5 * weightCount(config, vocabularySize) + window)))
  );
}
