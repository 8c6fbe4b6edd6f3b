import { registrationOf } from "@stancebench/competition/entries/registration";
import { getSubmission } from "@stancebench/competition/submissions/read";
import { getTask } from "@stancebench/competition/tasks/catalogue";
import type { RegistrationView } from "@stancebench/competition/views/entry";
import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
import type { Part } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";
import { notFound } from "next/navigation";
import { cache } from "react";
import { viewer } from "@/server/session";
import { oneOf, type Query } from "./query";

export const requireTask = cache(async (id: string): Promise<TaskView> => {
  return (await getTask(await viewer(), id)) ?? notFound();
});

export interface PlacedSubmission {
  submission: SubmissionView;
  task: TaskView;
  /** Those that it enters. */
  subtasks: Subtask[];
}

export const requireSubmission = cache(async (id: string): Promise<PlacedSubmission> => {
  const submission = (await getSubmission(await viewer(), id)) ?? notFound();
  const task = await requireTask(submission.task);
  return { submission, task, subtasks: task.subtasks.filter(({ id }) => submission.subtasks.includes(id)) };
});

/** A person enters a hosted task with one team only. */
export const ownRegistration = cache(async (task: string): Promise<RegistrationView | undefined> => {
  const asking = await viewer();
  return (await Promise.all(asking.teams.map(({ id }) => registrationOf(asking, task, id)))).find(Boolean);
});

export function phaseTitle(task: TaskView, phase: string): string {
  return task.phases.find(({ id }) => id === phase)?.title ?? phase;
}

/** The last phase that has begun is the one that people come for. */
export function currentPhase(task: TaskView): PhaseView | undefined {
  return task.phases.findLast(({ state }) => state !== "upcoming") ?? task.phases[0];
}

export function chosenPhase(task: TaskView, query: Query): PhaseView {
  const wanted = oneOf(query, "phase");
  return (wanted ? task.phases.find(({ id }) => id === wanted) : currentPhase(task)) ?? notFound();
}

export function chosenSubtask(subtasks: Subtask[], query: Query): Subtask {
  const wanted = oneOf(query, "subtask");
  return (wanted ? subtasks.find(({ id }) => id === wanted) : subtasks[0]) ?? notFound();
}

export interface ChosenBoard {
  task: TaskView;
  phase: PhaseView;
  subtask: Subtask;
  address: { task: string; phase: string; subtask: string; part?: Part };
}

export function chosenBoard(task: TaskView, query: Query): ChosenBoard {
  const phase = chosenPhase(task, query);
  const subtask = chosenSubtask(task.subtasks, query);
  const wanted = (["public", "private"] as const).find((each) => each === oneOf(query, "part"));
  const part = phase.parts ? (wanted ?? (phase.publishedAt ? "private" : "public")) : undefined;
  return { task, phase, subtask, address: { task: task.id, phase: phase.id, subtask: subtask.id, part } };
}
