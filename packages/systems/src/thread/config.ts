import * as z from "zod";
import type { Preset } from "../harness/system";
import { readingSchema } from "../transformer/examples";
import { backboneSchema, fineTuningSchema, SMALL_BACKBONE } from "../transformer/settings";

export const configSchema = backboneSchema.extend({
  fineTuning: fineTuningSchema,
  reading: readingSchema.strict(),
  /** Each epoch draws at most this many posts of each stance, as a multiple of the rarest stance's count. */
  classRatio: z.number().positive(),
  /** The inverse strength of the veracity model's L2 penalty, as in scikit-learn. */
  veracityC: z.number().positive(),
  replyWords: z.strictObject({
    /** A word counts if replies use it in this many training events. */
    events: z.int().positive(),
    /** The length of a thread's vector of words, beside features of unit spread. */
    weight: z.number().nonnegative(),
  }),
});

export type ThreadConfig = z.infer<typeof configSchema>;
export type VeracitySettings = Pick<ThreadConfig, "veracityC" | "replyWords">;

/** There is no paper: this is the size for a GPU. */
const paper: ThreadConfig = {
  backbone: "FacebookAI/roberta-base",
  layers: "all",
  reading: { maxLength: 192, contextLength: 48, tidy: true },
  fineTuning: {
    epochs: 6,
    batchSize: 16,
    weightDecay: 0.1,
    adamEpsilon: 1e-6,
    warmup: 0.1,
    maxGradientNorm: 1,
    backboneRate: 2e-5,
    headRate: 1e-4,
    evaluationsPerEpoch: 2,
    pooling: "text-mean",
    classBalance: 0,
    fgm: true,
    fgmEpsilon: 0.5,
    rDrop: true,
    rDropAlpha: 0.5,
    ema: true,
    emaDecay: 0.99,
  },
  classRatio: 2.5,
  veracityC: 0.003,
  replyWords: { events: 4, weight: 10 },
};

const cpu: ThreadConfig = {
  ...paper,
  backbone: SMALL_BACKBONE,
  reading: { maxLength: 80, contextLength: 12, tidy: true },
  fineTuning: {
    ...paper.fineTuning,
    epochs: 2,
    backboneRate: 8e-5,
    headRate: 1e-3,
    fgm: false,
    rDrop: false,
    emaDecay: 0.98,
  },
  classRatio: 6,
};

const smoke: ThreadConfig = {
  ...cpu,
  layers: 2,
  reading: { maxLength: 24, contextLength: 4, tidy: true },
  fineTuning: { ...cpu.fineTuning, epochs: 1, evaluationsPerEpoch: 1, backboneRate: 3e-4, ema: false },
  classRatio: 1,
};

export const presets: Record<Preset, ThreadConfig> = { smoke, cpu, paper };
