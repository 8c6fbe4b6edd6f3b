import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { INVITATION_DAYS, MAX_OPEN_INVITATIONS } from "../accounts/limits";
import { requireVerified } from "../accounts/verification";
import { requirePerson } from "../accounts/viewers";
import { admitMember } from "../entries/entrants";
import { NotFound } from "../errors";
import { daysFromNow, newSecret, sha256 } from "../secrets";
import { typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import { requireOwner, requireRoomForTeam, roleIn } from "./teams";

/**
 * The link is the whole proof, and only its hash is kept. better-auth's own invitations go to an email address, which
 * anyone can sign up with on a site that sends no mail.
 */
export async function invite(viewer: Viewer, teamId: string, note = ""): Promise<{ path: string; expiresAt: string }> {
  requireOwner(viewer, teamId);
  await db().invitation.deleteMany({ where: { teamId, expiresAt: { lte: new Date() } } });
  if ((await db().invitation.count({ where: { teamId } })) >= MAX_OPEN_INVITATIONS) {
    throw new UsageError(`This team has ${MAX_OPEN_INVITATIONS} open invitations, which is the limit. Revoke one.`);
  }
  const secret = newSecret();
  const expiresAt = daysFromNow(INVITATION_DAYS);
  await db().invitation.create({
    data: {
      id: randomUUID(),
      teamId,
      secretHash: sha256(secret),
      note: typedLine(note, "A note", { max: 100 }),
      expiresAt,
    },
  });
  return { path: `/join/${secret}`, expiresAt: expiresAt.toISOString() };
}

export async function revokeInvitation(viewer: Viewer, id: string): Promise<void> {
  const invitation = await db().invitation.findUnique({ where: { id } });
  if (!invitation) return;
  requireOwner(viewer, invitation.teamId);
  await db().invitation.deleteMany({ where: { id } });
}

export async function readInvitation(secret: string): Promise<{ team: string; teamId: string } | undefined> {
  const invitation = await db().invitation.findUnique({
    where: { secretHash: sha256(secret), expiresAt: { gt: new Date() } },
    include: { team: true },
  });
  return invitation ? { team: invitation.team.name, teamId: invitation.teamId } : undefined;
}

export async function acceptInvitation(viewer: Viewer, secret: string): Promise<{ teamId: string }> {
  const { id: userId } = requirePerson(viewer);
  const gone = new NotFound("This invitation has been used, revoked or has expired. Ask the team for a new link.");
  const teamId = (await readInvitation(secret))?.teamId;
  if (!teamId) throw gone;
  // An owner who tries the link before sending it must not use it up.
  if (roleIn(viewer, teamId)) return { teamId };
  requireRoomForTeam(viewer);
  await requireVerified(viewer);
  await db().$transaction(async (transaction) => {
    const { count } = await transaction.invitation.deleteMany({ where: { secretHash: sha256(secret) } });
    if (count === 0) throw gone;
    await admitMember(transaction, teamId, userId);
    await transaction.membership.createMany({ data: { teamId, userId, role: "member" }, skipDuplicates: true });
  });
  return { teamId };
}
