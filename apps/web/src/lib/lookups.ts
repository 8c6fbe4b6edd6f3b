import { getSubmission } from "@stancebench/competition/submissions/read";
import { getTask } from "@stancebench/competition/tasks/catalogue";
import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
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
  /** The three ids. */
  address: { task: string; phase: string; subtask: string };
}

export function chosenBoard(task: TaskView, query: Query): ChosenBoard {
  const phase = chosenPhase(task, query);
  const subtask = chosenSubtask(task.subtasks, query);
  return { task, phase, subtask, address: { task: task.id, phase: phase.id, subtask: subtask.id } };
}
