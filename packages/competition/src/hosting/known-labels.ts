import { UsageError } from "@stancebench/core/errors";
import type { Phase } from "../tasks/phases";

type Terms = Pick<Phase, "closesAt" | "board" | "parts">;

/** A live phase with no deadline is for practice, and may go on with known labels. */
export function isContest({ closesAt, board, parts }: Terms): boolean {
  return closesAt !== null || board !== "live" || parts;
}

/** Whether teams get time in a contest that they did not have. `before` is absent for a new phase. */
export function prolongsContest(before: Terms | undefined, after: Terms): boolean {
  if (after.closesAt && after.closesAt <= new Date()) return false;
  if (!before || !isContest(before)) return isContest(after);
  // Taking the deadline away counts too: the board keeps its entries, and answers would be ranked among them.
  return before.closesAt !== null && (!after.closesAt || after.closesAt > before.closesAt);
}

/** Gives the words for the audit log. */
export function requireKnowingChoice(splitName: string, despiteKnownLabels: boolean | undefined): string {
  if (despiteKnownLabels) return `. Chosen although the labels of ${splitName} are known`;
  throw new UsageError(
    `The labels of ${splitName} have been released or published, so a team could submit them and be ranked. ` +
      'To allow that, tick "Take submissions although the labels are known", or send "despiteKnownLabels": true.',
  );
}
