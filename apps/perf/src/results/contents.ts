import type { Place, Step } from "./tables";

interface TaskContents {
  places: Place[];
  /** Names in the task's published.yaml. */
  published: string[];
  steps: Step[];
}

const onBothSplits = (subtask: string, metric: string): Place[] =>
  ["dev", "test"].map((split) => ({ split, subtask, metric }));

const STANCE_TEST = { split: "test", subtask: "stance", metric: "macro_f1" };
const TABLE_1 = { split: "dev", subtask: "stance", metric: "zhegu_f1" };

/** What the results page shows of each task, besides every kept run. */
export const CONTENTS: Record<string, TaskContents> = {
  rumoureval2019: {
    places: [
      ...onBothSplits("stance", "macro_f1"),
      ...onBothSplits("veracity", "macro_f1"),
      { split: "test", subtask: "veracity", metric: "rmse" },
    ],
    published: ["Columbia", "branchLSTM", "eventAI", "BLCU NLP", "Prakash and Tayyar Madabushi"],
    steps: [
      {
        question: "Does balancing help the joint model?",
        before: "columbia-cpu",
        after: "columbia-balanced-cpu",
        ...STANCE_TEST,
      },
      { question: "Does balancing help ULMFiT?", before: "ulmfit-cpu", after: "ulmfit-balanced-cpu", ...STANCE_TEST },
      {
        question: "Does joint training help stance?",
        before: "columbia-stance-alone-cpu-seed1",
        after: "columbia-cpu",
        ...STANCE_TEST,
      },
      {
        question: "Does it help veracity?",
        before: "columbia-veracity-alone-cpu-seed1",
        after: "columbia-cpu",
        ...STANCE_TEST,
        subtask: "veracity",
      },
      {
        question: "Does pre-training help ULMFiT?",
        before: "ulmfit-no-pretraining-cpu-seed1",
        after: "ulmfit-cpu",
        ...STANCE_TEST,
      },
      { question: "Does `thread` beat the baseline?", before: "tfidf", after: "thread-cpu", ...STANCE_TEST },
      { question: "Is the base run better?", before: "thread-cpu", after: "thread-base", ...STANCE_TEST },
      {
        question: "Do the replies' words help?",
        before: "thread-no-words-cpu",
        after: "thread-cpu",
        ...STANCE_TEST,
        subtask: "veracity",
      },
    ],
  },
  smm4h2022: {
    places: ["stance", "premise"].flatMap((subtask) => [
      { split: "dev", subtask, metric: "zhegu_f1" },
      ...onBothSplits(subtask, "f1"),
    ]),
    published: ["Zhegu, RoBERTa-large", "Zhegu", "AIR-JPMC", "Median of all teams"],
    steps: [
      { question: "Does EMA help?", before: "zhegu-fgm-cpu", after: "zhegu-ema-cpu", ...TABLE_1 },
      { question: "Does R-Drop help?", before: "zhegu-ema-cpu", after: "zhegu-rdrop-cpu", ...TABLE_1 },
      { question: "Does MLM help?", before: "zhegu-rdrop-cpu", after: "zhegu-mlm-cpu", ...TABLE_1 },
      { question: "Does TCM help?", before: "zhegu-mlm-cpu", after: "zhegu-mlm-tcm-cpu", ...TABLE_1 },
      { question: "Do pseudo-labels help?", before: "zhegu-mlm-tcm-cpu", after: "zhegu-cpu", ...TABLE_1 },
      { question: "Do all five help?", before: "zhegu-fgm-cpu", after: "zhegu-cpu", ...TABLE_1 },
      { question: "Is the base run better?", before: "zhegu-mlm-tcm-cpu", after: "zhegu-base", ...TABLE_1 },
    ],
  },
  "tweeteval-stance": {
    places: onBothSplits("stance", "f1"),
    published: ["RoBERTa retrained on Twitter", "TimeLMs-2021"],
    steps: [],
  },
};
