import type { Problem } from "@stancebench/core/problem";
import type { Subtask } from "@stancebench/core/task";
import { counted, formatCount, listed } from "@stancebench/core/wording";
import { UNDECODABLE } from "../bytes";
import { quoted } from "../refused";
import { Findings } from "./findings";
import type { Match } from "./match";
import { damagedFormTest } from "./rounded-ids";

const SHOWN_LABELS = 12;

/** `stance label`, but not `label label`. */
function labelOf({ id }: Subtask): string {
  return id === "label" ? id : `${id} label`;
}

function strangeIds({ source: { sheet, labels }, strangeRows }: Match, keep: (id: string) => boolean): Findings {
  const findings = new Findings();
  for (const row of strangeRows)
    if (keep(sheet.ids[row]!)) findings.add({ line: labels.lines[row], id: sheet.ids[row] });
  return findings;
}

function missingIdProblems(match: Match): Problem[] {
  const {
    missingIds,
    source: { target },
  } = match;
  if (missingIds.length === 0) return [];
  const count = missingIds.length;
  const missing = `${formatCount(count)} of the ${counted(target.ids.length, target.noun)} ${count === 1 ? "is" : "are"} missing`;
  const rounded = strangeIds(match, damagedFormTest(missingIds));
  if (rounded.count > 0) {
    const fix =
      'Keep ids as text from start to end: dtype={"id": str} in pandas, colClasses = "character" in R, or a Text column in Excel.';
    const cause = `they were rounded through floating point or reformatted by a spreadsheet, such as ${rounded.first("id")}`;
    return rounded.problems("rounded-ids", () => `${missing}: ${cause}. ${fix}`, { count });
  }
  const absent = new Findings();
  for (const id of missingIds) absent.add({ id });
  const strange = strangeIds(match, () => true);
  const hint =
    strange.count > 0
      ? ` The file has ${counted(strange.count, "id")} that this split lacks, such as ${strange.first("id")}.`
      : "";
  return absent.problems(
    "missing-ids",
    () => `${missing} for ${target.subtask.id}, such as ${absent.first("id")}.${hint} Give a prediction for every id.`,
  );
}

function unknownLabelProblems({
  unknown,
  unknownSpellings,
  source: {
    target: { subtask },
  },
}: Match): Problem[] {
  const values = [...unknownSpellings].sort();
  const labels = listed([
    ...subtask.labels.slice(0, SHOWN_LABELS),
    ...(subtask.labels.length > SHOWN_LABELS ? ["others"] : []),
  ]);
  const more: Partial<Problem> = values.length <= SHOWN_LABELS ? { choice: { option: "labelMap", values } } : {};
  const hasNames = subtask.labels.some((label) => !/^\d+$/.test(label));
  if (hasNames && values.every((value) => /^-?\d+$/.test(value)) && unknown.count > 1) {
    const pattern = values
      .slice(0, SHOWN_LABELS)
      .map((value) => `${value}=LABEL`)
      .join(",");
    return unknown.problems(
      "needs-label-map",
      () =>
        `The ${labelOf(subtask)}s are numbers, such as ${unknown.first("value")}, and the task does not say what these mean.` +
        ` Say it with a label map (--label-map ${pattern}), or write the names: ${labels}.`,
      more,
    );
  }
  const fix = values.some((value) => value.includes(UNDECODABLE))
    ? "Save the file as UTF-8."
    : values.some((value) => /^0[.,]\d/.test(value))
      ? "These look like probabilities: turn them into labels first."
      : "Correct them, or translate them with a label map (--label-map).";
  return unknown.problems(
    "unknown-label",
    () =>
      `${counted(unknown.count, "row has", "rows have")} an unknown ${labelOf(subtask)}, such as ${unknown.first("value")}. The labels are ${labels}. ${fix}`,
    more,
  );
}

function confidenceProblems({ lacksConfidences, badConfidences: bad, source }: Match): Problem[] {
  const need = `Each ${source.target.subtask.id} prediction needs a confidence from 0 to 1`;
  if (lacksConfidences) {
    const fix = 'Add a "confidence" column, or write [label, confidence] in JSON.';
    return [{ code: "bad-confidence", message: `${need}, and ${quoted(source.labels.name)} has none. ${fix}` }];
  }
  return bad.problems(
    "bad-confidence",
    () => `${need}. It is missing or invalid in ${counted(bad.count, "row")}, such as ${bad.first("value")}.`,
  );
}

function placed({ source: { target, sheet } }: Match, problems: Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, subtask: target.subtask.id, file: sheet.file }));
}

/** Every reason to refuse a subtask's rows. */
export function problemsOf(match: Match): Problem[] {
  const {
    blank,
    conflicts,
    source: {
      target: { subtask },
    },
  } = match;
  const different = labelOf(subtask) + (subtask.confidence ? " or confidence" : "");
  return placed(match, [
    ...missingIdProblems(match),
    ...unknownLabelProblems(match),
    ...blank.problems(
      "blank-label",
      () =>
        `${counted(blank.count, "row has", "rows have")} no ${labelOf(subtask)}, such as id ${blank.first("id")}. Fill in every one, or leave the whole column empty to stay out of the subtask.`,
    ),
    ...conflicts.problems(
      "conflicting-labels",
      () =>
        `${counted(conflicts.count, "row repeats", "rows repeat")} an id with a different ${different}, such as ${conflicts.first("id")}. Keep one row for each id.`,
    ),
    ...confidenceProblems(match),
  ]);
}

/** What was passed over in rows that can be scored. */
export function warningsOf(match: Match): Problem[] {
  const {
    repeats,
    strangeRows,
    source: { target },
  } = match;
  const isDamagedIgnored = damagedFormTest(strangeRows.length > 0 ? target.ignoredIds : []);
  const extra = strangeIds(match, (id) => !isDamagedIgnored(id));
  return placed(match, [
    ...repeats.problems(
      "repeated-rows",
      () =>
        `${counted(repeats.count, "row repeats", "rows repeat")} an earlier ${target.subtask.id} prediction, such as id ${repeats.first("id")}. Each id counts once.`,
    ),
    ...extra.problems(
      "extra-ids",
      () =>
        `${counted(extra.count, "row has", "rows have")} an id that was not released for ${target.subtask.id}, such as ${extra.first("id")}. Such rows are not scored.`,
    ),
  ]);
}
