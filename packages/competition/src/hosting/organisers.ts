import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import type { Task } from "@stancebench/core/task";
import { db, type Transaction } from "@stancebench/db/client";
import { INVITATION_DAYS, MAX_OPEN_INVITATIONS } from "../accounts/limits";
import { requirePerson } from "../accounts/viewers";
import { NotFound } from "../errors";
import { daysFromNow, newSecret, sha256 } from "../secrets";
import { typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import { type Recorder, recorder } from "./audit";
import { organise, refuseBuiltIn } from "./authority";

type Invitation = { path: string; expiresAt: string };

export async function addInvitation(
  transaction: Transaction,
  record: Recorder,
  taskId: string,
  note: string,
): Promise<Invitation> {
  const secret = newSecret();
  const expiresAt = daysFromNow(INVITATION_DAYS);
  await transaction.organiserInvitation.create({
    data: { id: randomUUID(), taskId, secretHash: sha256(secret), note, expiresAt },
  });
  await record("invite-organiser", `Made a link for a co-organiser${note && `: ${note}`}`);
  return { path: `/co-organise/${secret}`, expiresAt: expiresAt.toISOString() };
}

/** A one-time link and not an email address, which anyone could have signed up with on a site that sends no mail. */
export function inviteOrganiser(viewer: Viewer, taskId: string, typedNote = ""): Promise<Invitation> {
  return organise(viewer, taskId, async (transaction, record, task) => {
    refuseBuiltIn(task);
    const note = typedLine(typedNote, "A note", { max: 100 });
    await transaction.organiserInvitation.deleteMany({ where: { taskId, expiresAt: { lte: new Date() } } });
    if ((await transaction.organiserInvitation.count({ where: { taskId } })) >= MAX_OPEN_INVITATIONS) {
      throw new UsageError(`This task has ${MAX_OPEN_INVITATIONS} open invitations, which is the limit. Revoke one.`);
    }
    return addInvitation(transaction, record, taskId, note);
  });
}

export function revokeOrganiserInvitation(viewer: Viewer, taskId: string, id: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, record) => {
    const { count } = await transaction.organiserInvitation.deleteMany({ where: { taskId, id } });
    if (count > 0) await record("revoke-invitation", "Revoked a link for a co-organiser");
  });
}

export async function readOrganiserInvitation(secret: string): Promise<{ task: string; title: string } | undefined> {
  const invitation = await db().organiserInvitation.findUnique({
    where: { secretHash: sha256(secret), expiresAt: { gt: new Date() } },
    select: { task: { select: { id: true, definition: true } } },
  });
  return invitation ? { task: invitation.task.id, title: (invitation.task.definition as Task).title } : undefined;
}

export async function acceptOrganiserInvitation(viewer: Viewer, secret: string): Promise<{ task: string }> {
  const { id: userId } = requirePerson(viewer);
  const gone = new NotFound("This link has been used, revoked or has expired. Ask the organiser for a new one.");
  const taskId = (await readOrganiserInvitation(secret))?.task;
  if (!taskId) throw gone;
  // An organiser who tries the link before sending it must not use it up.
  if (viewer.organises.includes(taskId)) return { task: taskId };
  await db().$transaction(async (transaction) => {
    const { count } = await transaction.organiserInvitation.deleteMany({ where: { secretHash: sha256(secret) } });
    if (count === 0) throw gone;
    await transaction.taskRole.createMany({ data: { taskId, userId, role: "organiser" }, skipDuplicates: true });
    await recorder(transaction, viewer, taskId)("add-organiser", "Became an organiser by invitation");
  });
  return { task: taskId };
}

/** Open links stop working too, since the one who goes may have made or seen them. */
export function removeOrganiser(viewer: Viewer, taskId: string, userId: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, record) => {
    const roles = await transaction.taskRole.findMany({ where: { taskId }, include: { user: true } });
    const leaving = roles.find((role) => role.userId === userId)?.user;
    if (!leaving) return;
    if (roles.length === 1) throw new UsageError("A task needs an organiser. Invite another one first.");
    await transaction.taskRole.deleteMany({ where: { taskId, userId } });
    await transaction.organiserInvitation.deleteMany({ where: { taskId } });
    await record("remove-organiser", `Removed the organiser ${leaving.name} <${leaving.email}>`);
  });
}
