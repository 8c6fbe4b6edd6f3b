import { randomUUID } from "node:crypto";
import { db, type Transaction } from "@stancebench/db/client";
import type { Announcement as Row } from "@stancebench/db/generated/client";
import { findTask } from "../tasks/access";
import { parseInput, typedLine, typedText } from "../typed-text";
import type { Viewer } from "../viewer";
import { type Announcement, type NewAnnouncement, newAnnouncementSchema } from "../views/hosting";
import { organise } from "./authority";

function viewOf({ id, title, body, createdAt }: Row): Announcement {
  return { id, title, body, at: createdAt.toISOString() };
}

/** Newest first. */
export async function listAnnouncements(viewer: Viewer, taskId: string): Promise<Announcement[] | undefined> {
  if (!(await findTask(viewer, taskId))) return undefined;
  return (await db().announcement.findMany({ where: { taskId }, orderBy: { createdAt: "desc" } })).map(viewOf);
}

export async function postAnnouncement(
  transaction: Transaction,
  taskId: string,
  input: NewAnnouncement,
): Promise<Announcement> {
  const typed = parseInput(newAnnouncementSchema, input);
  const title = typedLine(typed.title, "An announcement's title", { min: 1, max: 200 });
  const body = typedText(typed.body, "An announcement", { max: 20_000 });
  return viewOf(await transaction.announcement.create({ data: { id: randomUUID(), taskId, title, body } }));
}

export function announce(viewer: Viewer, taskId: string, input: NewAnnouncement): Promise<Announcement> {
  return organise(viewer, taskId, async (transaction, record) => {
    const announcement = await postAnnouncement(transaction, taskId, input);
    await record("announce", `Announced "${announcement.title}"`);
    return announcement;
  });
}

export function deleteAnnouncement(viewer: Viewer, taskId: string, id: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, record) => {
    const announcement = await transaction.announcement.findFirst({ where: { taskId, id } });
    if (!announcement) return;
    await transaction.announcement.delete({ where: { id } });
    await record("delete-announcement", `Deleted the announcement "${announcement.title}"`);
  });
}
