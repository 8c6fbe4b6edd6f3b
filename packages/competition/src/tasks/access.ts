import { db, type Transaction } from "@stancebench/db/client";
import type { Task as TaskRow } from "@stancebench/db/generated/client";
import { NotFound } from "../errors";
import type { Viewer } from "../viewer";
import { type Subject, visibility } from "../visibility";

export type TaskSubject = Subject & Omit<TaskRow, "published">;

/** A task's row, if the viewer may know of it. */
export async function findTask(
  viewer: Viewer,
  id: string,
  client: Transaction = db(),
): Promise<TaskSubject | undefined> {
  const row = await client.task.findUnique({ where: { id }, omit: { published: true } });
  const task = row && { ...row, taskId: id };
  return task && visibility(viewer, task).task ? task : undefined;
}

export async function findOrganisedTask(viewer: Viewer, id: string): Promise<TaskSubject | undefined> {
  const task = await findTask(viewer, id);
  return task && visibility(viewer, task).console ? task : undefined;
}

export async function canReadItems(viewer: Viewer, split: Subject): Promise<boolean> {
  const { items } = visibility(viewer, split);
  if (items !== "registered" || viewer.teams.length === 0) return items === "yes";
  const teamId = { in: viewer.teams.map(({ id }) => id) };
  return (await db().registration.count({ where: { taskId: split.taskId, teamId, status: "approved" } })) > 0;
}

export function noSuchTask(id: string): NotFound {
  return new NotFound(`This site has no task "${id}". /api/v1/tasks lists those it has.`);
}
