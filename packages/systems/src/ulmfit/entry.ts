import { tableOne } from "../columbia/published";
import type { SystemEntry } from "../harness/system";
import { type UlmfitConfig, ulmfitConfigSchema } from "./config";

const paper: UlmfitConfig = {
  corpus: "wikitext-103",
  corpusShare: 1,
  vocabularySize: 60_000,
  embeddingSize: 400,
  hiddenSize: 1150,
  layers: 3,
  general: { epochs: 10, learningRate: 0.002, batchSize: 64, window: 70, dropout: 0.2 },
  tuning: { epochs: 15, learningRate: 0.004, batchSize: 64, window: 70, dropout: 1 },
  trainShare: 1,
  maxWords: 1400,
  pooling: "branch",
  epochs: 15,
  batchSize: 64,
  learningRate: 0.01,
  dropout: 1,
  balance: 0,
  selectBy: "loss",
};

const cpu: UlmfitConfig = {
  ...paper,
  corpus: "wikitext-small",
  vocabularySize: 6000,
  embeddingSize: 128,
  hiddenSize: 256,
  layers: 2,
  general: { epochs: 6, learningRate: 0.008, batchSize: 32, window: 35, dropout: 0.3 },
  tuning: { epochs: 6, learningRate: 0.008, batchSize: 32, window: 35, dropout: 0.7 },
  maxWords: 64,
  epochs: 7,
  dropout: 0.5,
};

const smoke: UlmfitConfig = {
  ...cpu,
  corpusShare: 0.1,
  vocabularySize: 2000,
  embeddingSize: 32,
  hiddenSize: 48,
  general: { ...cpu.general, epochs: 1 },
  tuning: { ...cpu.tuning, epochs: 1 },
  trainShare: 0.25,
  epochs: 4,
};

export const ulmfit: SystemEntry<UlmfitConfig> = {
  name: "ulmfit",
  summary: "Columbia's ULMFiT-style classifier: LSTM language models, tuned on the task, then max pooling",
  defaultTask: "rumoureval2019",
  subtasksOf: ({ subtasks }) => subtasks.filter(({ unit, confidence }) => unit === "item" && !confidence),
  configSchema: ulmfitConfigSchema,
  presets: { smoke, cpu, paper },
  variants: { balanced: { balance: 0.5, pooling: "post", selectBy: "score" } },
  paper: [tableOne("stance", "macro_f1", 0.3625)],
  ablation: [
    { name: "both language models", changes: {} },
    { name: "no general language model", changes: { general: { epochs: 0 } } },
    { name: "no pre-training", changes: { general: { epochs: 0 }, tuning: { epochs: 0 } } },
  ],
  load: async () => (await import("./run")).runUlmfit,
  loadPredictor: async () => (await import("./run")).predictUlmfit,
};
