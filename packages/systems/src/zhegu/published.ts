import type { AblationRow, PaperScore } from "../harness/system";
import type { FineTuningConfig } from "../transformer/settings";
import type { ZheguConfig } from "./config";

const ROBERTA = "RoBERTa-large";
const COVID_BERT = "COVID-Twitter-BERT-v2";

function onDev(subtask: string, value: number, note: string): PaperScore {
  return { task: "smm4h2022", split: "dev", subtask, metric: "zhegu_f1", value, note };
}

/** Table 5. Its stance score on test is left out: the public labels cover only three quarters of that test set. */
export const paperScores: PaperScore[] = [
  onDev("stance", 0.869, COVID_BERT),
  onDev("premise", 0.831, COVID_BERT),
  { task: "smm4h2022", split: "test", subtask: "premise", metric: "f1", value: 0.698, note: COVID_BERT },
];

const PARTS = ["ema", "rDrop", "mlm", "tcm", "pseudoLabels"] as const;

/** FGM and the first `parts` of the others, in the order in which Table 1 adds them. */
function row(
  name: string,
  parts: number,
  published: Record<string, number>,
  pooling: FineTuningConfig["pooling"] = "mean",
): AblationRow<ZheguConfig> {
  const has = (part: (typeof PARTS)[number]): boolean => PARTS.indexOf(part) < parts;
  return {
    name,
    subtasks: ["stance"],
    changes: {
      pretraining: { mlm: has("mlm"), tcm: has("tcm") },
      fineTuning: { fgm: true, ema: has("ema"), rDrop: has("rDrop"), pooling },
      pseudoLabels: { enabled: has("pseudoLabels") },
    },
    paper: Object.entries(published).map(([backbone, value]) => onDev("stance", value, backbone)),
  };
}

export const ablation: AblationRow<ZheguConfig>[] = [
  row("Table 1: FGM", 0, { [ROBERTA]: 0.788 }),
  row("Table 1: + EMA", 1, { [ROBERTA]: 0.798 }),
  row("Table 1: + R-Drop", 2, { [ROBERTA]: 0.8, [COVID_BERT]: 0.853 }),
  row("Table 1: + MLM", 3, { [ROBERTA]: 0.812 }),
  row("Table 1: + TCM", 4, { [ROBERTA]: 0.841, [COVID_BERT]: 0.868 }),
  row("Table 1: + pseudo-labels", 5, { [COVID_BERT]: 0.869 }),
  row("Table 3: CLS", 4, { [ROBERTA]: 0.818 }, "cls"),
  row("Table 3: mean", 4, { [ROBERTA]: 0.841 }),
  row("Table 3: attention", 4, { [ROBERTA]: 0.797 }, "attention"),
  row("Table 3: CLS-4", 4, { [ROBERTA]: 0.801 }, "cls-4"),
];
