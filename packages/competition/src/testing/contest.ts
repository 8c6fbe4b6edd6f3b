import type { LabelledItem } from "@stancebench/core/item";
import { hostTask } from "../hosting/create";
import { openTask } from "../hosting/settings";
import type { Entry } from "../submissions/submit";
import type { PhaseContent } from "../tasks/install";
import type { Viewer } from "../viewer";
import { quizTask, refreshed } from "./fixture";

/** Primes, so that a score tells which part it is of. */
export const ROWS = { public: 97, private: 89, unscored: 14 };

const TRAINING: LabelledItem[] = ["yes", "no", "maybe"].map((answer, at) => {
  return { id: `train-${at}`, text: `Training text ${at}`, fields: {}, labels: { answer } };
});

export function rowId(at: number): string {
  return `row-${String(at).padStart(3, "0")}`;
}

/** The public rows, the private rows, then the unscored ones. Their gold goes yes, no, yes… */
export const CONTEST_ITEMS: LabelledItem[] = Array.from(
  { length: ROWS.public + ROWS.private + ROWS.unscored },
  (_, at) => ({
    id: rowId(at),
    text: `Test text ${at}`,
    fields: {},
    labels: at < ROWS.public + ROWS.private ? { answer: at % 2 ? "no" : "yes" } : {},
    part: at < ROWS.public ? "public" : "private",
  }),
);

export interface ContestOptions {
  phase?: Partial<PhaseContent>;
  draft?: boolean;
  items?: LabelledItem[];
}

export function contestContent(
  id: string,
  { phase, items = CONTEST_ITEMS }: ContestOptions = {},
): Parameters<typeof hostTask>[1] {
  const task = quizTask(id, ["accuracy"]);
  return {
    task: { ...task, subtasks: task.subtasks.map(({ confidence: _, ...subtask }) => subtask) },
    splits: [
      { name: "train", goldPublic: true, items: TRAINING },
      { name: "test", goldPublic: false, items },
    ],
    phases: [{ slug: "test", title: "Test", splitName: "test", board: "live", ...phase }],
  };
}

/** A hosted task with one phase, `test`, whose hidden gold has a public and a private part. Gives its organiser. */
export async function hostContest(person: Viewer, id: string, options: ContestOptions = {}): Promise<Viewer> {
  await hostTask(person, contestContent(id, options));
  const organiser = await refreshed(person);
  if (!options.draft) await openTask(organiser, id);
  return organiser;
}

/** A file with this many of the first public rows right, and this many of the first private ones. */
export function predictions(publicRight: number, privateRight: number, unscored = "yes"): Entry {
  const rows = CONTEST_ITEMS.map(({ id, part, labels: { answer } }, at) => {
    const right = part === "public" ? at < publicRight : at - ROWS.public < privateRight;
    return `${id},${!answer ? unscored : right === (answer === "yes") ? "yes" : "no"}`;
  });
  return { files: [{ name: "predictions.csv", bytes: Buffer.from(["id,answer", ...rows].join("\n")) }], options: {} };
}

/** A correction that turns these rows' labels round. */
export function flipped(rows: number[]): { name: string; bytes: Uint8Array } {
  const lines = rows.map((at) => `${rowId(at)},${at % 2 ? "yes" : "no"}`);
  return { name: "corrections.csv", bytes: Buffer.from(["id,answer", ...lines].join("\n")) };
}

export function hoursFromNow(hours: number): string {
  return new Date(Date.now() + hours * 3_600_000).toISOString();
}
