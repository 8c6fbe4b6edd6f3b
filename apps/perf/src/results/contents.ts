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
    ],
  },
  smm4h2022: {
    places: ["stance", "premise"].flatMap((subtask) => [
      { split: "dev", subtask, metric: "zhegu_f1" },
      ...onBothSplits(subtask, "f1"),
    ]),
    published: ["Zhegu, RoBERTa-large", "Zhegu", "AIR-JPMC", "Median of all teams"],
    steps: [],
  },
  "tweeteval-stance": {
    places: onBothSplits("stance", "f1"),
    published: ["RoBERTa retrained on Twitter", "TimeLMs-2021"],
    steps: [],
  },
};
