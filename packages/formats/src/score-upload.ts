import type { Gold } from "@stancebench/core/gold";
import type { Predictions } from "@stancebench/core/predictions";
import type { Refusal } from "@stancebench/core/problem";
import type { Report } from "@stancebench/core/report";
import type { Task } from "@stancebench/core/task";
import type { Limits } from "./limits";
import type { ReadOptions } from "./options";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}
export interface Upload {
  task: Task;
  gold: Gold;
  /** One file, or a folder's files. */
  files: NamedBytes[];
  options?: ReadOptions;
  /** UPLOAD_LIMITS by default. */
  limits?: Limits;
  /** Other splits and tasks that the reader may be told of. Called only when a file does not fit. */
  elsewhere?: () => Promise<{ task: Task; gold: Gold }[]>;
}
export declare function scoreUpload(upload: Upload): Promise<{ report: Report; predictions: Predictions } | Refusal>;
export declare function checkUpload(
  upload: Upload,
): Promise<{ subtasks: string[]; warnings: Report["warnings"] } | Refusal>;
