import { UsageError } from "@stancebench/core/errors";
import type { TaskChoices } from "./choices";

export type ChoiceName = keyof TaskChoices | "metrics" | "aliases";

/** One thing that a check found. Findings speak of gold labels, so they are for the organiser alone. */
export interface Finding {
  /** An error keeps the task from being made. */
  severity: "error" | "warning";
  code:
    | "bad-choice"
    | "bad-table"
    | "cannot-be-scored"
    | "repeated-rows"
    | "repeated-ids"
    | "shared-ids"
    | "conflicting-labels"
    | "overlap"
    | "unlabelled-rows"
    | "empty-texts"
    | "rare-label"
    | "no-gold"
    | "leak";
  /** The cause and the fix. */
  message: string;
  /** The choice that settles it, for naming a flag or marking a form's field. */
  choice?: ChoiceName;
  examples?: string[];
}

/** A choice that does not fit the tables. */
export class BadChoice extends UsageError {
  constructor(
    readonly choice: ChoiceName,
    message: string,
  ) {
    super(message);
  }
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === "error");
}
