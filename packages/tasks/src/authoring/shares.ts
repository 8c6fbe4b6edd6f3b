import { createHash, hash } from "node:crypto";
import { isLabelled } from "@stancebench/core/item";
import type { SplitName, TaskChoices } from "./choices";
import { BadChoice } from "./findings";
import { hasClash } from "./repeats";
import type { Row } from "./rows";
import { groupedBy, textKey } from "./task-data";

interface Dealer {
  /** Keys the draw. From the seed alone, anyone could repeat it and learn which rows are private. */
  secret: string;
  group: string | undefined;
}

function secretOf(rows: readonly Row[], seed: number): string {
  const digest = createHash("sha256").update(`${seed}\n`);
  for (const { id, text } of rows) digest.update(`${id}\t${text}\n`);
  return digest.digest("base64");
}

/** Rows that share a text or an id stay together, so that no share holds another's answers. */
function clustersOf(rows: readonly Row[]): Map<string, Row[]> {
  const keyOfId = new Map<string, string>();
  let blanks = 0;
  return groupedBy(rows, ({ id, text }) => {
    const key = keyOfId.get(id) ?? (textKey(text) || `\0${blanks++}`);
    if (id) keyOfId.set(id, key);
    return key;
  });
}

/** Gives each share its part of every label and group. Rows with no label at all are not dealt. */
function deal<Name extends string>(
  rows: readonly Row[],
  shares: Record<Name, number>,
  { secret, group }: Dealer,
  give: (row: Row, name: Name) => void,
): void {
  const clusters = [...clustersOf(rows)].flatMap(([key, members]) => {
    const labelled = members.filter(isLabelled);
    if (!labelled[0]) return [];
    // Rows whose ids clash cannot be scored, but do no harm in train.
    if (shares["train" as Name] > 0 && hasClash(labelled)) {
      for (const row of members) give(row, "train" as Name);
      return [];
    }
    const stratum = JSON.stringify([labelled[0].labels, group && labelled[0].fields[group]]);
    return {
      members,
      size: labelled.length,
      stratum,
      rank: Number.parseInt(hash("sha256", secret + key).slice(0, 12), 16),
    };
  });
  const hands = (Object.entries(shares) as [Name, number][]).flatMap(([name, share]) =>
    share > 0 ? { name, share, owed: 0 } : [],
  );
  // Strata of one label follow each other, so what rounding leaves owing in one is made up within that label.
  const strata = [...groupedBy(clusters, ({ stratum }) => stratum)].sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [, stratum] of strata) {
    const total = stratum.reduce((sum, { size }) => sum + size, 0);
    for (const hand of hands) hand.owed += hand.share * total;
    for (const { members, size } of stratum.sort((a, b) => a.rank - b.rank)) {
      const hand =
        hands.find(({ owed }) => owed >= size) ??
        hands.reduce((most, other) => (other.owed > most.owed ? other : most));
      hand.owed -= size;
      for (const row of members) give(row, hand.name);
    }
  }
}

/** Settles each row's split and part, in place. */
export function dealRows(
  rows: readonly Row[],
  { splits, devShare, parts, seed }: TaskChoices,
  group: string | undefined,
): void {
  const dealer = { secret: secretOf(rows, seed), group };
  const inSplit = (split: SplitName | undefined): Row[] => rows.filter((row) => row.split === split);
  const setSplit = (row: Row, split: SplitName): void => {
    row.split = split;
  };
  const open = inSplit(undefined);
  if (splits.from === "shares" && open.length > 0) {
    if (parts?.from === "column")
      throw new BadChoice(
        "parts",
        "Parts can come from a column only if the test rows are given, by a split column or a table of their own.",
      );
    deal(open, { test: splits.test, dev: splits.dev, train: splits.train }, dealer, setSplit);
    for (const row of open) row.split ??= "test";
  } else if (inSplit("dev").length === 0)
    deal<"dev" | "train">(inSplit("train"), { dev: devShare, train: 1 - devShare }, dealer, setSplit);

  if (parts?.from !== "share") return;
  deal(
    inSplit("test"),
    { private: parts.private, public: 1 - parts.private },
    { ...dealer, secret: `${dealer.secret} parts` },
    (row, part) => {
      if (isLabelled(row)) row.part = part;
    },
  );
}
