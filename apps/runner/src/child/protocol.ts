import type { JobResult } from "@stancebench/competition/jobs/results";
import type { ReferenceRequest } from "@stancebench/competition/views/job";
import type { Item, LabelledItem } from "@stancebench/core/item";
import type { ModelSpec } from "@stancebench/core/model-spec";
import type { Task } from "@stancebench/core/task";

interface Common {
  task: Task;
  /** The attempt's own. */
  folder: string;
}

export interface ModelInput extends Common {
  kind: "model";
  source: { repo: string; commit: string } | { archive: string };
  spec: ModelSpec;
  split: string;
  items: Item[];
}

export interface ReferenceInput extends Common {
  kind: "reference";
  request: ReferenceRequest;
  train: LabelledItem[];
  dev: LabelledItem[];
  test: Item[];
}

/** All that a job's process is told. The items that it is judged on have no labels, by type. */
export type JobInput = ModelInput | ReferenceInput;

/** Inside the attempt's folder: what the runner copies to the file store, and brings back for the next attempt. */
export const KEPT_FOLDER = "kept";

export type Outcome =
  | { result: JobResult }
  /** Trying again would not help, and the message is fit for the job's team. */
  | { cause: "request" | "limit"; message: string }
  /** Ours. It may say anything, so it is for the organisers. */
  | { fault: string };

export type ChildMessage =
  { step: string; percent?: number; detail?: string } | { note: string } | { outcome: Outcome };
