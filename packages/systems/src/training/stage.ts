import type { Progress } from "@stancebench/core/progress";
import type { Random } from "@stancebench/core/random";
import type { Weights } from "@stancebench/nn/weights/weights";
import type { CurvePoint } from "../harness/system";

/** Where a step falls in its stage. Schedules and dropout follow from this alone, so a resumed run repeats them. */
export interface StepPosition {
  /** From 0, counted over the whole stage. */
  step: number;
  steps: number;
  epoch: number;
  /** A fresh non-negative 31-bit number for each step. */
  seed: number;
}

export interface StepResult {
  loss: number;
  /** Real tokens in the batch. */
  tokens: number;
}

/** The first value selects the model. */
export type DevScores = Record<string, number>;

/** One run of gradient steps: all that the training loop needs to know of a model. */
export interface Stage<Batch> {
  epochs: number;
  /** An epoch's batches. It must depend on its arguments alone, be cheap, and may differ in length between epochs. */
  batches(random: Random, epoch: number): Batch[];
  step(batch: Batch, position: StepPosition): StepResult | Promise<StepResult>;
  /** Writes everything that steps change (weights, optimiser moments, averages) at or beside `path`. */
  save(path: string): void;
  restore(path: string): void;
  /** The weights that `evaluate` scores, and that the stage hands on. */
  result(): Weights;
  /** Without it, the last weights are the result. */
  evaluate?(): DevScores | Promise<DevScores>;
  /** Frees the device's memory when the stage ends. */
  close?(): void;
  /** Default 1. The last step is always evaluated. */
  evaluationsPerEpoch?: number;
  /** Default `highest`. `lowest` suits a perplexity; `last` evaluates only for the curve. */
  keep?: "highest" | "lowest" | "last";
}

/** Builds the stage's model. It is not called for a stage that has been trained before. */
export type OpenStage<Batch> = () => Stage<Batch> | Promise<Stage<Batch>>;

/** A `SystemInput` is one. */
export interface TrainingContext {
  folder: string;
  seed: number;
  /** JSON. A checkpoint that was made under another is not continued. */
  config: unknown;
  progress: Progress;
  signal: AbortSignal;
}

export interface TrainedStage {
  /** Reads the chosen `result()` from disk. */
  weights(): Weights;
  /** The dev scores of those weights, and the step that they are from. */
  chosen: { step: number; scores: DevScores };
  curve: CurvePoint[];
  /** Spent in the loop, summed over resumed runs. */
  seconds: number;
  cpuSeconds: number;
}
