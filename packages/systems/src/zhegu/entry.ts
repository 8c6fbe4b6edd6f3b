import type { SystemEntry } from "../harness/system";
import { configSchema, presets, type ZheguConfig } from "./config";
import { ablation, paperScores } from "./published";

export const zhegu: SystemEntry<ZheguConfig> = {
  name: "zhegu",
  summary: "A transformer with tweet-claim matching, FGM, R-Drop, EMA and pseudo-labels (He, Chen and Zhang, 2022)",
  defaultTask: "smm4h2022",
  subtasksOf: (task) => task.subtasks.filter(({ unit }) => unit === "item"),
  configSchema,
  presets,
  paper: paperScores,
  ablation,
  load: async () => (await import("./run")).runZhegu,
  loadPredictor: async () => (await import("./predict")).predictWithZhegu,
};
