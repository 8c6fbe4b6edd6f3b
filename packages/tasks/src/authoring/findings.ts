import { UsageError } from "@stancebench/core/errors";
import * as z from "zod";
import type { TaskChoices } from "./choices";

export type ChoiceName = keyof TaskChoices | "metrics" | "labels";

const EXAMPLES = 3;

/** One thing that a check found. Findings speak of gold labels, so they are for the organiser alone. */
export const findingSchema = z.object({
  /** An error keeps the task from being made. */
  severity: z.enum(["error", "warning"]),
  code: z.enum([
    "bad-choice",
    "bad-table",
    "cannot-be-scored",
    "repeated-rows",
    "repeated-ids",
    "shared-ids",
    "conflicting-labels",
    "overlap",
    "unlabelled-rows",
    "empty-texts",
    "rare-label",
    "stray-row",
    "stray-group",
    "no-gold",
    "leak",
  ]),
  /** The cause and the fix. */
  message: z.string(),
  /** The choice that settles it, for naming a flag or finding a form's field. */
  choice: z.string().optional(),
  examples: z.array(z.string()).optional(),
});

export type Finding = z.infer<typeof findingSchema>;

/** A choice that does not fit the tables. */
export class BadChoice extends UsageError {
  constructor(
    readonly choice: ChoiceName,
    message: string,
  ) {
    super(message);
  }
}

/** One finding for all the cases of a cause, with the first few as examples; none if there is no case. */
export function findingOf<Case>(
  cases: readonly Case[],
  finding: Omit<Finding, "examples">,
  describe: (example: Case) => string,
): Finding[] {
  return cases.length === 0 ? [] : [{ ...finding, examples: cases.slice(0, EXAMPLES).map(describe) }];
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === "error");
}
