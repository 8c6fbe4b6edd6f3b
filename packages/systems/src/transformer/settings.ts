import { POOLINGS } from "@stancebench/nn/encoder/pooling-names";
import * as z from "zod";

/** Small enough to fine-tune on two cores. */
export const SMALL_BACKBONE = "sentence-transformers/all-MiniLM-L6-v2";

export const count = z.int().positive();
export const rate = z.number().positive();
export const share = z.number().min(0).max(1);

export const optimiserSchema = z.strictObject({
  epochs: count,
  batchSize: count,
  weightDecay: z.number().nonnegative(),
  adamEpsilon: z.number().positive(),
  /** The share of steps in which the learning rates rise. */
  warmup: share,
  maxGradientNorm: z.number().positive(),
  /** Multiplies matrices in bfloat16. No preset does, as only some processors are faster for it. */
  bfloat16: z.boolean().optional(),
});

export const backboneSchema = z.strictObject({
  /** A hub id or a folder. */
  backbone: z.string().min(1),
  /** Keeps only this many of the backbone's first layers. */
  layers: z.union([count, z.literal("all")]),
});

export const fineTuningSchema = z.strictObject({
  ...optimiserSchema.shape,
  backboneRate: rate,
  headRate: rate,
  evaluationsPerEpoch: count,
  pooling: z.enum(POOLINGS),
  /** Weights each class by its frequency to the power of minus this. */
  classBalance: share,
  fgm: z.boolean(),
  fgmEpsilon: z.number().positive(),
  rDrop: z.boolean(),
  rDropAlpha: z.number().nonnegative(),
  ema: z.boolean(),
  emaDecay: share.lt(1),
});

export type BackboneConfig = z.infer<typeof backboneSchema>;
export type OptimiserConfig = z.infer<typeof optimiserSchema>;
export type FineTuningConfig = z.infer<typeof fineTuningSchema>;
