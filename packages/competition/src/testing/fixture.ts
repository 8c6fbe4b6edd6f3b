import { randomUUID } from "node:crypto";
import type { LabelledItem } from "@stancebench/core/item";
import { type Task, taskSchema } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import { type OpenDatabase, openDatabase } from "@stancebench/db/open";
import { scratchFolder } from "@stancebench/testing/scratch";
import { afterAll, beforeAll, vi } from "vitest";
import { viewerOf } from "../accounts/viewers";
import { type Entry, submit } from "../submissions/submit";
import { installTask, type TaskContent } from "../tasks/install";
import { requirePhase } from "../tasks/phases";
import { createTeam } from "../teams/teams";
import type { Viewer } from "../viewer";
import type { SubmissionView } from "../views/submission";

const LABELS = ["yes", "no", "maybe"];

/** Thirty items whose gold goes yes, no, maybe, yes… */
export const ITEMS: LabelledItem[] = Array.from({ length: 30 }, (_, at) => ({
  id: `item${at}`,
  text: `Text number ${at}`,
  fields: {},
  labels: { answer: LABELS[at % 3] },
}));

/** Gives the suite a database of its own, as `db()`. */
export function useDatabase(): void {
  const home = scratchFolder();
  let database: OpenDatabase;
  beforeAll(async () => {
    vi.stubEnv("STANCEBENCH_HOME", home);
    vi.stubEnv("DATABASE_URL", "");
    database = await openDatabase("site");
  });
  afterAll(() => database.close());
}

export function quizTask(
  id: string,
  metrics: Task["subtasks"][0]["metrics"][0]["kind"][] = ["accuracy", "rmse"],
): Task {
  const subtask = {
    id: "answer",
    title: "Answer",
    labels: LABELS,
    confidence: { threshold: 0.5, abstain: "maybe" },
    metrics: metrics.map((kind) => ({ id: kind, title: kind, kind })),
  };
  const about = { id, title: "Quiz", summary: "", splits: ["train", "test"] };
  return taskSchema.parse({ ...about, predictionFormat: { kind: "table" }, subtasks: [subtask] });
}

/** A task with one phase, `test`, whose gold is public unless `changes` says otherwise. */
export function installQuiz(id: string, changes: Partial<TaskContent> & { hidden?: boolean } = {}): Promise<void> {
  return installTask({
    task: quizTask(id),
    builtIn: false,
    published: [],
    splits: [
      {
        name: "train",
        goldPublic: true,
        items: ITEMS.slice(0, 3).map((item) => ({ ...item, id: `train-${item.id}` })),
      },
      { name: "test", goldPublic: !changes.hidden, items: ITEMS },
    ],
    phases: [{ slug: "test", title: "Test", splitName: "test", board: "live" }],
    ...changes,
  });
}

/** A file with its first `right` answers right, and the rest wrong. */
export function answers(right: number, confidence = 1): Entry {
  const rows = ITEMS.map(({ id }, at) => `${id},${LABELS[(at + (at < right ? 0 : 1)) % 3]},${confidence}`);
  const bytes = Buffer.from(["id,answer,confidence", ...rows].join("\n"));
  return { files: [{ name: "answers.csv", bytes }], options: {} };
}

export async function person(name = "Someone"): Promise<Viewer> {
  const id = randomUUID();
  await db().user.create({ data: { id, name, email: `${id}@example.org` } });
  return viewerOf(id);
}

export function refreshed(viewer: Viewer): Promise<Viewer> {
  return viewerOf(viewer.user!.id);
}

export async function teamOwner(team: string): Promise<Viewer> {
  const owner = await person();
  await createTeam(owner, team);
  return refreshed(owner);
}

export async function send(viewer: Viewer, task: string, entry: Entry): Promise<SubmissionView> {
  const result = await submit(viewer, await requirePhase(viewer, { task, phase: "test" }), entry);
  if ("problems" in result) throw new Error(result.problems[0]!.message);
  return result;
}
