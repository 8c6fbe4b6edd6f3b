// What `import … from "stancebench"` gives. It is published as it stands, so it imports nothing.

/** A path to a file or a folder, or a file's name and content. */
export type PredictionFile = string | { name: string; bytes: Uint8Array };

/** As `stancebench score` takes them. */
export interface ReadingOptions {
  subtask?: string;
  /** Each `SUBTASK=NAME`. */
  column?: string[];
  /** Such as `0=AGAINST,1=FAVOR`. */
  labelMap?: string;
}

export interface TaskOptions extends ReadingOptions {
  /** A built-in task's id, or a task folder. */
  task: string;
  split: string;
  /** For a split that has these two parts. */
  part?: "public" | "private";
}

export interface GoldOptions extends ReadingOptions {
  /** The path of a table of ids and right labels. */
  gold: string;
  goldColumn?: string;
  /** Such as `macro_f1`, `accuracy` or `f1:FAVOR,AGAINST`. */
  metric: string;
}

export interface Problem {
  code: string;
  message: string;
  line?: number;
}

export interface Refusal {
  problems: Problem[];
}

export interface SubtaskDetails {
  items: number;
  classes: { label: string; precision: number; recall: number; f1: number; gold: number; predicted: number }[];
  /** Rows are gold labels and columns are predictions, both in the order of `classes`. */
  confusion: number[][];
}

export interface Report {
  task: string;
  split: string;
  /** Scores can be compared only where this is the same. */
  signature: string;
  warnings: Problem[];
  /** By subtask, then metric. */
  scores: Record<string, Record<string, number>>;
  /** 95% bootstrap intervals, keyed like `scores`. */
  intervals?: Record<string, Record<string, [low: number, high: number]>>;
  details?: Record<string, SubtaskDetails>;
}

/** Gives what `stancebench score --json` prints. A wrong call, or data that cannot be had, rejects. */
export function score(file: PredictionFile, options: TaskOptions | GoldOptions): Promise<Report | Refusal>;
