// One team for each person in a hosted task, and a cap on its size. Each function needs the team's lock.
import { counted } from "@stancebench/core/wording";
import type { Transaction } from "@stancebench/db/client";
import type { RegistrationStatus } from "@stancebench/db/generated/client";
import { Forbidden } from "../errors";
import { lockTeam } from "../locks";

/** Gives the names of those who are with another team. The table's key settles a race between two teams. */
async function enter(transaction: Transaction, taskId: string, teamId: string, userIds: string[]): Promise<string[]> {
  const data = userIds.toSorted().map((userId) => ({ taskId, teamId, userId }));
  await transaction.entrant.createMany({ data, skipDuplicates: true });
  const elsewhere = await transaction.entrant.findMany({
    where: { taskId, userId: { in: userIds }, teamId: { not: teamId } },
    select: { user: { select: { name: true } } },
  });
  return elsewhere.map(({ user }) => user.name);
}

export async function enterMembers(transaction: Transaction, taskId: string, teamId: string): Promise<void> {
  const task = await transaction.task.findUniqueOrThrow({
    where: { id: taskId },
    select: { builtIn: true, maxTeamSize: true },
  });
  if (task.builtIn) return;
  const members = await transaction.membership.findMany({ where: { teamId } });
  if (task.maxTeamSize !== null && members.length > task.maxTeamSize) {
    throw new Forbidden(
      `A team in this task can have ${counted(task.maxTeamSize, "member")}, and this one has ${members.length}.`,
    );
  }
  const [taken] = await enter(
    transaction,
    taskId,
    teamId,
    members.map(({ userId }) => userId),
  );
  if (taken) throw new Forbidden(`${taken} has entered this task with another team, and a person can have only one.`);
}

export async function addRegistration(
  transaction: Transaction,
  taskId: string,
  teamId: string,
  status: RegistrationStatus,
): Promise<void> {
  await transaction.registration.createMany({ data: { taskId, teamId, status } });
  await enterMembers(transaction, taskId, teamId);
}

/** Holds a newcomer to the rules of every task that the team has entered and can still submit to. */
export async function admitMember(transaction: Transaction, teamId: string, userId: string): Promise<void> {
  await lockTeam(transaction, teamId);
  const size = 1 + (await transaction.membership.count({ where: { teamId, userId: { not: userId } } }));
  const ahead = { gt: new Date() };
  const running = {
    OR: [{ closesAt: null }, { closesAt: ahead }, { allowances: { some: { teamId, closesAt: ahead } } }],
  };
  const tasks = await transaction.task.findMany({
    where: { builtIn: false, registrations: { some: { teamId, status: { not: "rejected" } } } },
    select: { id: true, draft: true, maxTeamSize: true, phases: { where: running, select: { id: true } } },
    orderBy: { id: "asc" },
  });
  for (const { id, draft, maxTeamSize, phases } of tasks) {
    const taken = await enter(transaction, id, teamId, [userId]);
    if (draft || phases.length === 0) continue;
    if (maxTeamSize !== null && size > maxTeamSize) {
      throw new Forbidden(`This team has entered ${id}, where a team can have ${counted(maxTeamSize, "member")}.`);
    }
    if (taken.length > 0) {
      throw new Forbidden(
        `This team has entered ${id}, where you have another team. A person can have only one in a task.`,
      );
    }
  }
}

/** Someone who leaves is free to join another team in the tasks where this one has used none of its quota. */
export async function releaseIfUnused(transaction: Transaction, teamId: string, userId: string): Promise<void> {
  const task = { phases: { none: { charges: { some: { teamId } } } } };
  await transaction.entrant.deleteMany({
    where: { teamId, userId, registration: { task, status: { not: "disqualified" } } },
  });
}
