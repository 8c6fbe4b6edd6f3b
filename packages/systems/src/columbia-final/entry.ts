import * as z from "zod";
import { columbiaConfigSchema } from "../columbia/config";
import { columbia } from "../columbia/entry";
import { PUBLISHED_VERACITY } from "../columbia/published";
import type { Preset, SystemEntry } from "../harness/system";
import { ulmfitConfigSchema } from "../ulmfit/config";
import { ulmfit } from "../ulmfit/entry";

const configSchema = z.strictObject({
  joint: columbiaConfigSchema.refine(({ lambda }) => lambda > 0 && lambda < 1, {
    path: ["lambda"],
    message: "must be between 0 and 1, as the joint model trains both heads here",
  }),
  ulmfit: ulmfitConfigSchema,
});

export type FinalConfig = z.infer<typeof configSchema>;

function both(preset: Preset): FinalConfig {
  return { joint: columbia.presets[preset], ulmfit: ulmfit.presets[preset] };
}

export const columbiaFinal: SystemEntry<FinalConfig> = {
  name: "columbia-final",
  summary: "Columbia's final entry: ulmfit's stance with columbia's veracity",
  defaultTask: columbia.defaultTask,
  subtasksOf: columbia.subtasksOf,
  configSchema,
  presets: { smoke: both("smoke"), cpu: both("cpu"), paper: both("paper") },
  variants: { balanced: { joint: columbia.variants!.balanced, ulmfit: ulmfit.variants!.balanced } },
  paper: [...ulmfit.paper!, ...PUBLISHED_VERACITY],
  load: async () => (await import("./run")).runFinal,
  loadPredictor: async () => (await import("./run")).predictFinal,
};
