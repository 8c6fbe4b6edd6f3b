import { jointSubtasks } from "../conversations/subtasks";
import type { SystemEntry } from "../harness/system";
import { type ColumbiaConfig, columbiaConfigSchema } from "./config";
import { PUBLISHED_VERACITY, tableOne } from "./published";

const paper: ColumbiaConfig = {
  vectors: "stanfordnlp/glove",
  maxPostWords: 2000,
  links: "drop",
  hiddenSize: 256,
  postLayers: 2,
  postPooling: "ends",
  branchLayers: 2,
  attentionSize: 256,
  heads: 1,
  mlpSize: 512,
  shortcut: false,
  veracityLevel: 1,
  dropout: 0.1,
  wordDropout: 0,
  emaDecay: 0,
  lambda: 0.9,
  epochs: 20,
  batchSize: 64,
  learningRate: 1e-3,
  trainShare: 1,
  balance: 0,
  countOnce: false,
  selectBy: "last",
  verdict: "most-confident-branch",
};

const cpu: ColumbiaConfig = {
  ...paper,
  vectors: "sentence-transformers/all-MiniLM-L6-v2",
  maxPostWords: 64,
  hiddenSize: 128,
  attentionSize: 128,
  mlpSize: 256,
  epochs: 8,
};

const smoke: ColumbiaConfig = { ...cpu, hiddenSize: 32, attentionSize: 32, mlpSize: 64, epochs: 2, trainShare: 0.25 };

export const columbia: SystemEntry<ColumbiaConfig> = {
  name: "columbia",
  summary: "Columbia's joint stance and veracity model: BiLSTMs over posts and branches, with attention",
  defaultTask: "rumoureval2019",
  subtasksOf: (task) => Object.values(jointSubtasks(task) ?? {}),
  configSchema: columbiaConfigSchema,
  presets: { smoke, cpu, paper },
  variants: {
    balanced: {
      balance: 0.65,
      countOnce: true,
      links: "mark",
      postPooling: "max",
      shortcut: true,
      dropout: 0.3,
      wordDropout: 0.1,
      emaDecay: 0.98,
      batchSize: 32,
      selectBy: "score",
      verdict: "calibrated",
    },
  },
  paper: [tableOne("stance", "macro_f1", 0.3404), ...PUBLISHED_VERACITY],
  ablation: [
    { name: "joint, one head, veracity from level 1", changes: {} },
    { name: "stance alone (λ = 1)", changes: { lambda: 1 }, subtasks: ["stance"] },
    { name: "veracity alone (λ = 0)", changes: { lambda: 0 }, subtasks: ["veracity"] },
    { name: "four attention heads", changes: { heads: 4 } },
    { name: "veracity from the post encoder", changes: { veracityLevel: 0 } },
    { name: "veracity from the top level", changes: { veracityLevel: 2 } },
  ],
  load: async () => (await import("./run")).runColumbia,
  loadPredictor: async () => (await import("./run")).predictColumbia,
};
