import { UsageError } from "@stancebench/core/errors";
import { db, type Transaction } from "@stancebench/db/client";
import type { Prisma, Registration } from "@stancebench/db/generated/client";
import { reviseBoards } from "../boards/ranking-job";
import { enterMembers } from "../entries/entrants";
import { registrationView } from "../entries/registration";
import { NotFound } from "../errors";
import { lockTeam } from "../locks";
import { findOrganisedTask } from "../tasks/access";
import { inUtc, oneLine, parseInput, typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import {
  type AllowanceChanges,
  allowanceChangesSchema,
  type HostedTeam,
  type HostedTeams,
  type StatusChange,
  statusChangeSchema,
  type TeamsQuery,
} from "../views/hosting";
import { pageFrom } from "../views/paging";
import { isPublished } from "../visibility";
import { describeChanges } from "./audit";
import { organise } from "./authority";
import { prolongsContest, requireKnowingChoice } from "./known-labels";
import { organisePhase } from "./phases";

function matching(typed = ""): Prisma.TeamWhereInput {
  const text = { contains: oneLine(typed).replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  return text.contains
    ? { OR: [{ name: text }, { members: { some: { user: { OR: [{ name: text }, { email: text }] } } } }] }
    : {};
}

/** Those waiting for approval come first, then the newest. */
export async function listTeams(
  viewer: Viewer,
  taskId: string,
  query: TeamsQuery & { teamId?: string } = {},
): Promise<HostedTeams | undefined> {
  const task = await findOrganisedTask(viewer, taskId);
  if (!task) return undefined;
  const where = {
    taskId,
    teamId: query.teamId,
    status: query.status,
    team: { ...matching(query.q), kind: "team" },
  } as const;
  const person = { select: { userId: true, user: { select: { name: true, email: true } } } };
  const allowances = { where: { phase: { taskId } }, include: { phase: { select: { slug: true } } } };
  const include = { entrants: person, team: { include: { members: person, allowances } } };
  const { rows, ...paging } = await pageFrom(query, db().registration.count({ where }), (range) =>
    db().registration.findMany({
      where,
      include,
      orderBy: [{ status: "asc" }, { createdAt: "desc" }, { teamId: "asc" }],
      ...range,
    }),
  );
  const uploads = { teamId: { in: rows.map(({ teamId }) => teamId) }, phase: { taskId } };
  const [submissions, refusals] = await Promise.all([
    db().submission.groupBy({ by: "teamId", where: uploads, _count: true }),
    db().refusal.groupBy({ by: "teamId", where: uploads, _count: true }),
  ]);
  const teams = rows.map((row) => {
    const { members } = row.team;
    const gone = row.entrants.filter(({ userId }) => !members.some((member) => member.userId === userId));
    return {
      ...registrationView(task, row),
      registeredAt: row.createdAt.toISOString(),
      members: [...members, ...gone].map((one) => ({ userId: one.userId, ...one.user, left: gone.includes(one) })),
      submissions: submissions.find(({ teamId }) => teamId === row.teamId)?._count ?? 0,
      refusals: refusals.find(({ teamId }) => teamId === row.teamId)?._count ?? 0,
      allowances: row.team.allowances.map(({ phase, extra, closesAt }) => ({
        phase: phase.slug,
        extra,
        closesAt: closesAt?.toISOString(),
      })),
    };
  });
  return { ...paging, teams };
}

export async function getHostedTeam(viewer: Viewer, taskId: string, teamId: string): Promise<HostedTeam | undefined> {
  return (await listTeams(viewer, taskId, { teamId }))?.teams[0];
}

async function requireRegistration(
  transaction: Transaction,
  taskId: string,
  teamId: string,
): Promise<Registration & { team: { name: string } }> {
  const row = await transaction.registration.findUnique({
    where: { taskId_teamId: { taskId, teamId } },
    include: { team: true },
  });
  if (!row) throw new NotFound("That team has not entered this task.");
  return row;
}

/** Nothing is deleted, so each step can be taken back. A rejected team's members are free to enter with another. */
export function setTeamStatus(viewer: Viewer, taskId: string, teamId: string, input: StatusChange): Promise<void> {
  return organise(viewer, taskId, async (transaction, record) => {
    const { status, reason: typed = "" } = parseInput(statusChangeSchema, input);
    const reason = typedLine(typed, "A reason", { max: 500 });
    await lockTeam(transaction, teamId);
    const old = await requireRegistration(transaction, taskId, teamId);
    if (status === "rejected") {
      if ((await transaction.charge.count({ where: { teamId, phase: { taskId } } })) > 0) {
        throw new UsageError(`${old.team.name} has submitted already. Disqualify it instead.`);
      }
      await transaction.entrant.deleteMany({ where: { taskId, teamId } });
    } else if (old.status === "rejected") await enterMembers(transaction, taskId, teamId);
    await transaction.registration.updateMany({ where: { taskId, teamId }, data: { status, reason: reason || null } });
    await reviseBoards(transaction, taskId);
    await record(
      "set-team-status",
      `Changed ${old.team.name} from ${old.status} to ${status}${reason && `: ${reason}`}`,
    );
  });
}

/** Grants one team extra submissions or a later deadline. A team that missed the deadline may not have entered yet. */
export function setAllowance(
  viewer: Viewer,
  address: PhaseAddress,
  teamId: string,
  input: AllowanceChanges,
): Promise<void> {
  return organisePhase(viewer, address, async (transaction, record, phase) => {
    const given = parseInput(allowanceChangesSchema, input);
    const team = await transaction.team.findUnique({ where: { id: teamId, kind: "team" } });
    if (!team) throw new NotFound("There is no such team.");
    const closesAt = typeof given.closesAt === "string" ? new Date(given.closesAt) : given.closesAt;
    const key = { phaseId: phase.id, teamId };
    const old = await transaction.allowance.findUnique({ where: { phaseId_teamId: key } });
    if (closesAt && closesAt.getTime() !== old?.closesAt?.getTime()) {
      if (isPublished(phase))
        throw new UsageError("This phase's results are published, so no deadline can be extended.");
      if (!phase.closesAt) throw new UsageError("This phase has no deadline to extend.");
      if (closesAt <= phase.closesAt)
        throw new UsageError(`An extension must end after the phase's own deadline, ${inUtc(phase.closesAt)}.`);
    }
    const before = { ...phase, closesAt: old?.closesAt ?? phase.closesAt };
    const risky = phase.revealed && closesAt && prolongsContest(before, { ...phase, closesAt });
    const choice = risky ? requireKnowingChoice(phase.splitName, given.despiteKnownLabels) : "";
    const update = { extra: given.extra, closesAt };
    const changes = describeChanges(old ?? { extra: 0 }, update);
    if (!changes) return;
    await transaction.allowance.upsert({ where: { phaseId_teamId: key }, create: { ...key, ...update }, update });
    await record("set-allowance", `Changed ${team.name}'s allowance in the phase ${phase.slug}. ${changes}${choice}`);
  });
}

/** Lets someone who has left a team enter the task with another. */
export function releasePerson(viewer: Viewer, taskId: string, userId: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, record) => {
    const where = { taskId_userId: { taskId, userId } };
    const entrant = await transaction.entrant.findUnique({ where, include: { user: true } });
    if (!entrant) return;
    const { teamId, user } = entrant;
    if ((await transaction.membership.count({ where: { teamId, userId } })) > 0) {
      throw new UsageError(`${user.name} is still in the team, and must leave it first.`);
    }
    await transaction.entrant.delete({ where });
    await record("release-person", `Let ${user.name} <${user.email}> enter with another team`);
  });
}
