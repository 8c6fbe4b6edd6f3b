import type { SubtaskDetails } from "../report";
import { counted, formatCount, listed } from "../wording";

const MAX_NAMED = 8;

/** Says which gold classes are never predicted, which accuracy hides and F1 punishes. */
export function classNotices({ classes }: SubtaskDetails): string[] {
  const missed = classes.filter(({ gold, predicted }) => gold > 0 && predicted === 0);
  if (missed.length === 0) return [];
  const names = missed.slice(0, MAX_NAMED).map(({ label }) => `"${label}"`);
  if (missed.length > MAX_NAMED) names.push(`${formatCount(missed.length - MAX_NAMED)} more`);
  const items = counted(
    missed.reduce((sum, { gold }) => sum + gold, 0),
    "gold item",
  );
  const [verb, owner] = missed.length === 1 ? ["is", "its"] : ["are", "their"];
  return [`${listed(names)} ${verb} never predicted, so ${owner} F1 is 0 (${items}).`];
}
