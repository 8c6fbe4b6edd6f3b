import * as z from "zod";
import type { Preset } from "../harness/system";
import {
  backboneSchema,
  count,
  fineTuningSchema,
  optimiserSchema,
  rate,
  SMALL_BACKBONE,
  share,
} from "../transformer/settings";

export const configSchema = z.strictObject({
  ...backboneSchema.shape,
  maxLength: z.int().min(16),
  /** Trains on a sample of this size. */
  trainItems: z.union([count, z.literal("all")]),
  pretraining: z.strictObject({
    ...optimiserSchema.shape,
    rate,
    mlm: z.boolean(),
    maskShare: share.positive(),
    tcm: z.boolean(),
    /** How often a claim is drawn at random. */
    drawShare: share,
  }),
  fineTuning: fineTuningSchema,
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
  backbone: SMALL_BACKBONE,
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
