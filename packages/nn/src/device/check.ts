import { parseEncoderConfig } from "../encoder/config";
import { PACKED_INPUTS, type PackedBatch, pack } from "../encoder/packing";
import { sequenceHeadVariables, sequenceLogits } from "../encoder/sequence-head";
import { encoderVariables } from "../encoder/variables";
import { compile } from "../graph/compile";
import { integers, scalar } from "../graph/executor";
import { gradientsOf } from "../graph/gradients";
import { readAll, type Variable } from "../graph/variables";
import { mean } from "../ops/arithmetic";
import { crossEntropy } from "../ops/losses";
import { adamW } from "../optimisers/adamw";
import { runtime, type Target } from "../runtime/runtime";

const SEQUENCES = 16;
const CLASSES = 3;
/** The first ones prepare and compile the graph, and are not timed. */
const UNTIMED_STEPS = 2;
const TIMED_STEPS = 3;
/** TF32 keeps about three decimal digits of each factor. */
const TOLERANCE = 0.02;

const SIZES = { hidden_size: 384, num_hidden_layers: 1, num_attention_heads: 12, intermediate_size: 1536 };

export interface Check extends Target {
  tokensPerSecond?: number;
  /** The largest relative difference of a step's loss from the plain CPU's. */
  difference?: number;
  fault?: string;
}

function train(target: Target): { losses: number[]; tokensPerSecond: number } {
  const config = parseEncoderConfig({ model_type: "bert", vocab_size: 1000, ...SIZES }, "The check's model");
  const variables = [...encoderVariables(config), ...sequenceHeadVariables(config, CLASSES)].map(
    (variable): Variable => ({ ...variable, init: /Norm\.weight/.test(variable.name) ? "ones" : { uniform: 0.05 } }),
  );
  const sequences = Array.from({ length: SEQUENCES }, (_, row) => {
    const ids = Array.from({ length: 20 + 4 * row }, (_, at) => (37 * row + at * at) % config.vocabularySize);
    return { ids, typeIds: ids.map(() => 0) };
  });
  function run(batch: PackedBatch) {
    const labels = integers(sequences.map((_, row) => row % CLASSES));
    const { loss, gradients } = gradientsOf(readAll(variables), (weights) =>
      mean(crossEntropy(sequenceLogits(config, weights, batch), labels)),
    );
    adamW(gradients, { name: "all", variables, rate: scalar(1e-4), weightDecay: 0.01 });
    return { loss };
  }

  const feeds = pack(config, sequences);
  const program = compile({ train: { inputs: PACKED_INPUTS, run } }, { seed: 1, target });
  try {
    const steps = (length: number): number[] => Array.from({ length }, () => program.run("train", feeds).loss.data[0]!);
    const losses = steps(UNTIMED_STEPS);
    const began = performance.now();
    losses.push(...steps(TIMED_STEPS));
    return { losses, tokensPerSecond: (1000 * TIMED_STEPS * feeds.ids.length) / (performance.now() - began) };
  } finally {
    program.close();
  }
}

/** Trains one small encoder on the plain CPU and then on each other target, and compares the steps' losses. */
export function checkTargets(): Check[] {
  const { device } = runtime().target;
  const targets: Target[] = [
    { device: "cpu", xla: false },
    ...(device === "gpu" ? [{ device, xla: false }] : []),
    { device, xla: true },
  ];
  let expected: number[] | undefined;
  return targets.map((target) => {
    try {
      const { losses, tokensPerSecond } = train(target);
      expected ??= losses;
      const difference = Math.max(...losses.map((loss, step) => Math.abs(loss / expected![step]! - 1)));
      return { ...target, tokensPerSecond, difference, fault: difference <= TOLERANCE ? undefined : "wrong values" };
    } catch (error) {
      return { ...target, fault: (error as Error).message.replace(/\s+/g, " ").slice(0, 300) };
    }
  });
}
