import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Answers } from "@stancebench/core/predictions";
import type { Progress } from "@stancebench/core/progress";
import type { Subtask, Task } from "@stancebench/core/task";
import type { CurvePoint } from "@stancebench/tasks/run-record";
import type { z } from "zod";

export type { CurvePoint };

export const PRESETS = ["smoke", "cpu", "paper"] as const;

export type Preset = (typeof PRESETS)[number];

/** Some of a configuration's values. Nested objects are merged; lists are replaced. */
export type Changes<Config> = {
  [Key in keyof Config]?: Config[Key] extends readonly unknown[] ? Config[Key] : Changes<Config[Key]>;
};

/** All that a system is given. Test items have no labels, by type. */
export interface SystemInput<Config> {
  task: Task;
  subtasks: Subtask[];
  train: LabelledItem[];
  dev: LabelledItem[];
  test: Item[];
  config: Config;
  preset: Preset;
  seed: number;
  /** The run's folder, for checkpoints and saved models. A run that was cut short finds its files here again. */
  folder: string;
  /** A folder that all runs share, for work such as pre-training. Name each entry after everything it depends on. */
  cache: string;
  progress: Progress;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
  /** Runs another system with the same task, preset and seed, in a run folder of its own that may be finished already. */
  runPart<PartConfig>(system: SystemEntry<PartConfig>, config: PartConfig): Promise<SystemOutput & { folder: string }>;
}

export interface SystemOutput {
  dev: Answers;
  test: Answers;
  /** Facts that a reader of the scores needs, such as "test texts were used for pseudo-labels". */
  notes?: string[];
  curve?: CurvePoint[];
  /** Of libraries and pretrained models. */
  versions?: Record<string, string>;
}

/** For labelling new items with the model that a finished run saved in `folder`. */
export interface PredictorInput<Config>
  extends Pick<SystemInput<Config>, "task" | "subtasks" | "config" | "folder" | "progress" | "signal"> {
  items: Item[];
}

/** A figure from a system's paper. It is printed only beside our score of the same task, split, subtask and metric. */
export interface PaperScore {
  task: string;
  split: "dev" | "test";
  subtask: string;
  metric: string;
  value: number;
  /** What differs from our run, or where the figure stands, such as "RoBERTa-large, Table 1". */
  note?: string;
}

export interface AblationRow<Config> {
  name: string;
  /** Applied after the preset, the variant and `--set`. Rows that come to the same configuration share one run. */
  changes: Changes<Config>;
  /** Narrows the run to these subtasks. */
  subtasks?: string[];
  paper?: PaperScore[];
}

/** A catalogue entry. Only `load` may bring in TensorFlow. */
export interface SystemEntry<Config = unknown> {
  name: string;
  summary: string;
  defaultTask: string;
  /** The task's subtasks that it can enter; none if it cannot run on the task. */
  subtasksOf(task: Task): Subtask[];
  configSchema: z.ZodType<Config>;
  presets: Record<Preset, Config>;
  /** Named changes to the configuration, for `--variant`. */
  variants?: Record<string, Changes<Config>>;
  paper?: PaperScore[];
  ablation?: AblationRow<Config>[];
  load(): Promise<(input: SystemInput<Config>) => Promise<SystemOutput>>;
  /** Absent if the system saves no model. */
  loadPredictor?(): Promise<(input: PredictorInput<Config>) => Promise<Answers>>;
}
