import * as z from "zod";
import type { Preset } from "../harness/system";
import { presets as zheguPresets, configSchema as zheguSchema } from "../zhegu/config";
import { readingSchema } from "../zhegu/examples";

export const configSchema = zheguSchema.pick({ backbone: true, layers: true, fineTuning: true }).extend({
  reading: readingSchema.strict(),
  /** Each epoch draws at most this many posts of each stance, as a multiple of the rarest stance's count. */
  classRatio: z.number().positive(),
  /** The inverse strength of the veracity model's L2 penalty, as in scikit-learn. */
  veracityC: z.number().positive(),
});

export type ThreadConfig = z.infer<typeof configSchema>;

/** There is no paper: this is the size for a GPU. */
const paper: ThreadConfig = {
  backbone: "FacebookAI/roberta-base",
  layers: "all",
  reading: { maxLength: 192, contextLength: 48, tidy: true },
  fineTuning: { ...zheguPresets.paper.fineTuning, epochs: 6, pooling: "text-mean", evaluationsPerEpoch: 2 },
  classRatio: 2.5,
  veracityC: 0.1,
};

const cpu: ThreadConfig = {
  ...paper,
  backbone: zheguPresets.cpu.backbone,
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
