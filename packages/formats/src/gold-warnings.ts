import type { Problem } from "@stancebench/core/problem";
import { counted } from "@stancebench/core/wording";
import { Findings } from "./predictions/findings";
import { fileName } from "./refused";
import type { Column } from "./table/table";

/** Where labels have this many rows on average, one with a single row stands out. */
const FAIR_CLASS = 10;

/** A user's gold file declares no labels, so a stray cell changes the score with nothing else to show it. */
export function goldWarnings(
  file: string,
  { values, lines }: Column,
  labels: readonly string[],
  places: ReadonlyMap<string | undefined, number>,
): Problem[] {
  const counts = labels.map(() => 0);
  const lastRows = labels.map(() => 0);
  const [blank, lone] = [new Findings(), new Findings()];
  values.forEach((value, row) => {
    const place = places.get(value);
    if (place === undefined) blank.add({ line: lines[row], value: value ?? "" });
    else {
      counts[place]!++;
      lastRows[place] = row;
    }
  });
  const isFair = values.length - blank.count >= FAIR_CLASS * labels.length;
  for (const [place, row] of lastRows.entries())
    if (isFair && counts[place] === 1) lone.add({ line: lines[row], value: labels[place] });
  const gold = `the gold file ${fileName(file)}`;
  return [
    ...blank.problems(
      "ignored-input",
      () =>
        `${counted(blank.count, "row")} of ${gold} ${blank.count === 1 ? "has" : "have"} no label, such as ${blank.first("value")}. Such rows are not scored.`,
      { file },
    ),
    ...lone.problems(
      "unknown-label",
      () =>
        `${counted(lone.count, "label stands", "labels stand")} on just one row of ${gold}, such as ${lone.first("value")}. A typing error or a total counts as a class of its own: correct it.`,
      { file },
    ),
  ];
}
