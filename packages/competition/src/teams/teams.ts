import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import { db, isUniqueViolation } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import { MAX_TEAMS_PER_PERSON } from "../accounts/limits";
import { requireVerified } from "../accounts/verification";
import { requirePerson } from "../accounts/viewers";
import { releaseIfUnused } from "../entries/entrants";
import { Forbidden } from "../errors";
import { lockTeam } from "../locks";
import type { Viewer } from "../viewer";
import type { TeamRole, TeamView } from "../views/team";
import { nameKey, refuseBorrowedName, teamName } from "./names";

/** Deleting any other team would lose a model that came in time, or undo a disqualification. */
const WITHOUT_RECORD: Prisma.TeamWhereInput = {
  submissions: { none: {} },
  jobs: { none: {} },
  registrations: { none: { status: "disqualified" } },
};

export function roleIn(viewer: Viewer, teamId: string): TeamRole | undefined {
  return viewer.teams.find(({ id }) => id === teamId)?.role;
}

export function requireOwner(viewer: Viewer, teamId: string): void {
  requirePerson(viewer);
  if (roleIn(viewer, teamId) !== "owner") throw new Forbidden("Only the team's owner can do that.");
}

export function requireRoomForTeam({ teams }: Viewer): void {
  if (teams.length >= MAX_TEAMS_PER_PERSON) {
    throw new UsageError(`You are in ${MAX_TEAMS_PER_PERSON} teams, which is the limit. Leave one first.`);
  }
}

export async function insertTeam(
  name: string,
  owner: Prisma.UserCreateNestedOneWithoutMembershipsInput,
): Promise<{ id: string; name: string }> {
  try {
    return await db().team.create({
      data: { id: randomUUID(), name, nameKey: nameKey(name), members: { create: { role: "owner", user: owner } } },
      select: { id: true, name: true },
    });
  } catch (error) {
    throw isUniqueViolation(error)
      ? new UsageError(`There is already a team called "${name}". Choose another name.`)
      : error;
  }
}

export async function createTeam(viewer: Viewer, typed: string): Promise<{ id: string; name: string }> {
  const { id } = requirePerson(viewer);
  const name = teamName(typed);
  requireRoomForTeam(viewer);
  await requireVerified(viewer);
  await refuseBorrowedName(name);
  return insertTeam(name, { connect: { id } });
}

export async function getTeam(viewer: Viewer, id: string): Promise<TeamView | undefined> {
  const team = await db().team.findUnique({
    where: { id, kind: "team" },
    include: {
      members: { orderBy: { createdAt: "asc" }, include: { user: { select: { name: true } } } },
      invitations: { where: { expiresAt: { gt: new Date() } }, orderBy: { expiresAt: "asc" } },
    },
  });
  if (!team) return undefined;
  const role = roleIn(viewer, id);
  return {
    id,
    name: team.name,
    createdAt: team.createdAt.toISOString(),
    role,
    members: (role ? team.members : []).map(({ userId, user, role, createdAt }) => {
      return { userId, name: user.name, role, joinedAt: createdAt.toISOString() };
    }),
    invitations: (role === "owner" ? team.invitations : []).map(({ id, note, expiresAt }) => {
      return { id, note, expiresAt: expiresAt.toISOString() };
    }),
  };
}

/**
 * Removes a member, or lets one leave. An owner who leaves is followed by the longest-standing member, and the links
 * that they knew stop working. A team that nobody is left in keeps its record, or goes if it has none.
 */
export async function removeMember(viewer: Viewer, teamId: string, userId: string): Promise<void> {
  if (requirePerson(viewer).id !== userId) requireOwner(viewer, teamId);
  await db().$transaction(async (transaction) => {
    await lockTeam(transaction, teamId);
    const members = await transaction.membership.findMany({ where: { teamId }, orderBy: { createdAt: "asc" } });
    const leaving = members.find((member) => member.userId === userId);
    if (!leaving) return;
    await transaction.membership.deleteMany({ where: { teamId, userId } });
    await releaseIfUnused(transaction, teamId, userId);
    await transaction.apikey.deleteMany({ where: { referenceId: userId, metadata: { contains: teamId } } });
    if (leaving.role !== "owner") return;
    await transaction.invitation.deleteMany({ where: { teamId } });
    const heir = members.find((member) => member !== leaving);
    if (heir)
      await transaction.membership.updateMany({ where: { teamId, userId: heir.userId }, data: { role: "owner" } });
    else await transaction.team.deleteMany({ where: { id: teamId, ...WITHOUT_RECORD } });
  });
}
