import { isMissing, labelKey } from "./predictions/labels";
import { bare } from "./table/table";

/** The distinct cells of a column, but for those that stand for a missing value. */
export function spellingsIn(cells: readonly (string | undefined)[]): string[] {
  return [...new Set(cells)].filter((cell): cell is string => cell !== undefined && !isMissing(cell));
}

/** One label for all the spellings of each, sorted, so that the order of rows changes nothing. */
export function labelsOf(spellings: readonly string[]): string[] {
  const byKey = new Map(
    spellings
      .toSorted()
      .reverse()
      .map((cell) => [labelKey(cell), /^-?\d+$/.test(labelKey(cell)) ? labelKey(cell) : bare(cell)]),
  );
  return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
}
