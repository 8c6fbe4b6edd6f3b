import { ROWS } from "@stancebench/competition/testing/contest";
import { ANALYSTS, type Audience, by, EVERYONE, ORGANISER, TEAM } from "./audiences";
import { RIGHT, type Scene } from "./scene";

export interface Secret {
  pattern: RegExp;
  /** Those whose replies may hold it. */
  audience: Audience;
}

/** A score with at least this many decimals, cut off or rounded. */
function score(right: number, rows: number, decimals = 4): string {
  const value = right / rows;
  return [String(value).slice(0, 2 + decimals), value.toFixed(decimals)].join("|").replaceAll(".", "\\.");
}

/** The correction made one more private row right in every file. */
const privateScores = Object.values(RIGHT).flatMap(([, right]) => [
  score(right, ROWS.private),
  score(right + 1, ROWS.private),
]);
const publicScores = Object.values(RIGHT).map(([right]) => right);

export function secretsOf({ goldDigest }: Scene): Record<string, Secret> {
  const secret = (source: string, audience: Audience): Secret => ({ pattern: new RegExp(source), audience });
  return {
    "the task": secret("Planted title", EVERYONE),
    "a public score": secret(
      publicScores.map((right) => score(right, ROWS.public)).join("|"),
      by({ blind: ORGANISER }, EVERYONE),
    ),
    "a score from after the freeze": secret(
      score(RIGHT.late[0], ROWS.public),
      by({ blind: ORGANISER, frozen: TEAM }, EVERYONE),
    ),
    "an unrounded score": secret(publicScores.map((right) => score(right, ROWS.public, 6)).join("|"), ANALYSTS),
    "a private score": secret(privateScores.join("|"), ANALYSTS),
    "an interval or a rank range": secret(String.raw`"(intervals|interval|rankRange)\\?":[[{]`, ANALYSTS),
    "a gold label or count": secret(String.raw`"(confusion|gold)\\?":`, ANALYSTS),
    "a gold label in a table": secret(String.raw`Test text \d+,(yes|no)`, ORGANISER),
    "an item picked out by analysis": secret(String.raw`[">]Test text \d+`, ANALYSTS),
    "how many rows are scored": secret(
      String.raw`"items\\?":(${ROWS.public}|${ROWS.private}|${ROWS.public + ROWS.private})\b`,
      ANALYSTS,
    ),
    "the gold's digest": secret(goldDigest, ANALYSTS),
    "an id from the organiser's table": secret("planted-source", ORGANISER),
    "the reason for a correction": secret("planted-reason", ORGANISER),
    "a co-organiser's invitation": secret("planted-invitee", ORGANISER),
    "a job's output": secret("planted-job-output", ORGANISER),
    "a team's model": secret("planted-model", TEAM),
    "a team's note": secret("planted-note", TEAM),
    "a team's refusal": secret("planted-refusal", TEAM),
    "a team's system": secret("planted-system", by({ published: EVERYONE }, TEAM)),
    "a member's address": secret("member@example", () => ["member", "organiser"]),
  };
}
