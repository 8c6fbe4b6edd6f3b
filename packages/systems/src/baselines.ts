import { withoutLabels } from "@stancebench/core/item";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { writePredictions } from "@stancebench/formats/write-predictions";
import type { TaskData } from "@stancebench/tasks/authoring/task-data";
import { runMajority } from "./majority/entry";
import { tfidf } from "./tfidf/entry";
import { runTfidf } from "./tfidf/run";

export interface BaselineFile {
  /** The system's. */
  name: string;
  split: "dev" | "test";
  file: NamedBytes;
}

/** The prediction files of `majority` and `tfidf` for a new task, with no run folder. Without training labels there are none. */
export async function baselineFiles({ task, splits }: TaskData, signal: AbortSignal): Promise<BaselineFile[]> {
  const { train = [], dev = [], test = [] } = splits;
  const subtasks = task.subtasks.filter(({ id }) => train.some(({ labels }) => labels[id] !== undefined));
  if (subtasks.length === 0) return [];
  const input = { subtasks, train, dev, test: test.map(withoutLabels), config: tfidf.presets.cpu, signal };
  const outputs = { majority: await runMajority(input), tfidf: await runTfidf(input) };
  return Object.entries(outputs).flatMap(([name, output]) =>
    (["dev", "test"] as const).flatMap((split) => {
      const items = splits[split];
      return items ? { name, split, file: writePredictions(task, items, output[split]) } : [];
    }),
  );
}
