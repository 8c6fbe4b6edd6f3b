import { UsageError } from "@stancebench/core/errors";
import { db, type Transaction } from "@stancebench/db/client";
import { Forbidden } from "../errors";
import { lockTask } from "../locks";
import { findOrganisedTask, findTask, noSuchTask, type TaskSubject } from "../tasks/access";
import type { Viewer } from "../viewer";
import { visibility } from "../visibility";
import { type Recorder, recorder } from "./audit";

export async function organises(viewer: Viewer, taskId: string): Promise<boolean> {
  return (await findOrganisedTask(viewer, taskId)) !== undefined;
}

export async function requireOrganiser(viewer: Viewer, taskId: string, client?: Transaction): Promise<TaskSubject> {
  const task = await findTask(viewer, taskId, client);
  if (!task) throw noSuchTask(taskId);
  if (!visibility(viewer, task).console) throw new Forbidden("Only an organiser of this task can do that.");
  return task;
}

/** Every change that an organiser makes to a task: checked, made alone, and recorded with it. */
export async function organise<T>(
  viewer: Viewer,
  taskId: string,
  change: (transaction: Transaction, record: Recorder, task: TaskSubject) => Promise<T>,
): Promise<T> {
  // Before the lock too, so that a stranger cannot hold up uploads.
  await requireOrganiser(viewer, taskId);
  return db().$transaction(async (transaction) => {
    await lockTask(transaction, taskId);
    const task = await requireOrganiser(viewer, taskId, transaction);
    return change(transaction, recorder(transaction, viewer, taskId), task);
  });
}

export function refuseBuiltIn({ builtIn, taskId }: TaskSubject): void {
  if (builtIn) throw new UsageError(`${taskId} is built in, so its rules and labels come with each release.`);
}
