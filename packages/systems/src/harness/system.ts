import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Answers } from "@stancebench/core/predictions";
import type { Progress } from "@stancebench/core/progress";
import type { Subtask, Task } from "@stancebench/core/task";
import type { z } from "zod";

export type Preset = "smoke" | "cpu" | "paper";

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
  progress: Progress;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
}

/** One evaluation during training. */
export interface CurvePoint {
  stage: string;
  step: number;
  values: Record<string, number>;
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
  variants?: Record<string, Partial<Config>>;
  load(): Promise<(input: SystemInput<Config>) => Promise<SystemOutput>>;
}
