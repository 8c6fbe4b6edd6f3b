import { POOLINGS } from "@stancebench/nn/encoder/pooling-names";
import * as z from "zod";
import type { Preset } from "../harness/system";

const count = z.int().positive();
const rate = z.number().positive();
const share = z.number().min(0).max(1);

const optimiser = {
  epochs: count,
  batchSize: count,
  weightDecay: z.number().nonnegative(),
  adamEpsilon: z.number().positive(),
  /** The share of steps in which the learning rates rise. */
  warmup: share,
  maxGradientNorm: z.number().positive(),
  /** Multiplies matrices in bfloat16. No preset does, as only some processors are faster for it. */
  bfloat16: z.boolean().optional(),
};

export const configSchema = z.strictObject({
  /** A hub id or a folder. */
  backbone: z.string().min(1),
  /** Keeps only this many of the backbone's first layers. */
  layers: z.union([count, z.literal("all")]),
  maxLength: z.int().min(16),
  /** Trains on a sample of this size. */
  trainItems: z.union([count, z.literal("all")]),
  pretraining: z.strictObject({
    ...optimiser,
    rate,
    mlm: z.boolean(),
    maskShare: share.positive(),
    tcm: z.boolean(),
    /** How often a claim is drawn at random. */
    drawShare: share,
  }),
  fineTuning: z.strictObject({
    ...optimiser,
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
  }),
  pseudoLabels: z.strictObject({
    enabled: z.boolean(),
    threshold: share,
    /** Labels a sample of the test texts of this size. */
    texts: z.union([count, z.literal("all")]),
    epochs: count,
  }),
});

export type ZheguConfig = z.infer<typeof configSchema>;
export type PretrainingConfig = ZheguConfig["pretraining"];
export type FineTuningConfig = ZheguConfig["fineTuning"];

/** Table 2 and section 4.1. */
const paper: ZheguConfig = {
  backbone: "digitalepidemiologylab/covid-twitter-bert-v2",
  layers: "all",
  maxLength: 128,
  trainItems: "all",
  pretraining: {
    epochs: 10,
    batchSize: 32,
    weightDecay: 0.01,
    adamEpsilon: 1e-6,
    warmup: 0.1,
    maxGradientNorm: 1,
    rate: 4e-5,
    mlm: true,
    maskShare: 0.15,
    tcm: true,
    drawShare: 0.5,
  },
  fineTuning: {
    epochs: 4,
    batchSize: 16,
    weightDecay: 0.1,
    adamEpsilon: 1e-6,
    warmup: 0.1,
    maxGradientNorm: 1,
    backboneRate: 2e-5,
    headRate: 1e-4,
    evaluationsPerEpoch: 1,
    pooling: "mean",
    classBalance: 0,
    fgm: true,
    fgmEpsilon: 0.5,
    rDrop: true,
    rDropAlpha: 0.5,
    ema: true,
    emaDecay: 0.99,
  },
  pseudoLabels: { enabled: true, threshold: 0.88, texts: "all", epochs: 1 },
};

/** A small encoder needs far higher rates than a large one. */
const cpu: ZheguConfig = {
  ...paper,
  backbone: "sentence-transformers/all-MiniLM-L6-v2",
  pretraining: { ...paper.pretraining, epochs: 1 },
  fineTuning: {
    ...paper.fineTuning,
    epochs: 3,
    backboneRate: 2e-4,
    headRate: 1e-3,
    evaluationsPerEpoch: 3,
    classBalance: 1,
  },
  pseudoLabels: { ...paper.pseudoLabels, texts: 2000 },
};

/** Even this run must label every test text, so it cuts the model and the texts short. */
const smoke: ZheguConfig = {
  ...cpu,
  layers: 2,
  maxLength: 32,
  trainItems: 160,
  fineTuning: { ...cpu.fineTuning, epochs: 2, backboneRate: 3e-4, evaluationsPerEpoch: 1, emaDecay: 0.7 },
  pseudoLabels: { ...cpu.pseudoLabels, threshold: 0, texts: 48 },
};

export const presets: Record<Preset, ZheguConfig> = { smoke, cpu, paper };
