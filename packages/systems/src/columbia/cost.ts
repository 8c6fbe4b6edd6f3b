import type { Conversations } from "./batches";
import type { ColumbiaConfig } from "./config";

/** Of a layer-normalised LSTM in training, on two cores: each row costs a fixed part and a part for each weight. */
const SECONDS_PER_UNIT = 2e-8;
const SECONDS_PER_WEIGHT = 4.5e-11;
const START_SECONDS = 10;

/** A rough figure for the run's opening line. */
export function expectedSeconds(config: ColumbiaConfig, { words, threads }: Conversations): number {
  const { hiddenSize, postLayers, branchLayers, epochs } = config;
  const branchRows = threads.flatMap(({ branches }) => branches.flat()).length;
  const rows = 2 * (words.flat().length * postLayers + branchRows * branchLayers);
  return START_SECONDS + epochs * rows * hiddenSize * (SECONDS_PER_UNIT + 12 * hiddenSize * SECONDS_PER_WEIGHT);
}
