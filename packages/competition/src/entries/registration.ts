import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import type { Registration } from "@stancebench/db/generated/client";
import { lockEntry } from "../locks";
import { sha256 } from "../secrets";
import { findTask, noSuchTask, type TaskSubject } from "../tasks/access";
import type { Viewer } from "../viewer";
import type { RegistrationView } from "../views/entry";
import { visibility } from "../visibility";
import { chooseTeam } from "./choose-team";
import { addRegistration } from "./entrants";
import { systemOf } from "./system";

function hasAccepted({ terms }: TaskSubject, registration: Registration | null): boolean {
  return terms === null || registration?.acceptedTerms === sha256(terms);
}

export function registrationView(task: TaskSubject, row: Registration & { team: { name: string } }): RegistrationView {
  return {
    teamId: row.teamId,
    team: row.team.name,
    status: row.status,
    reason: row.reason ?? undefined,
    termsAccepted: hasAccepted(task, row),
    system: systemOf(row),
  };
}

export async function registrationOf(
  viewer: Viewer,
  taskId: string,
  teamId: string,
): Promise<RegistrationView | undefined> {
  const task = await findTask(viewer, taskId);
  if (!task || !visibility(viewer, task, { id: teamId, kind: "team" }).files) return undefined;
  const row = await db().registration.findUnique({
    where: { taskId_teamId: { taskId, teamId } },
    include: { team: true },
  });
  return row ? registrationView(task, row) : undefined;
}

/** Enters a team, or accepts changed terms for one that has entered. */
export async function register(
  viewer: Viewer,
  taskId: string,
  { teamId: wanted, acceptTerms }: { teamId?: string; acceptTerms?: boolean } = {},
): Promise<RegistrationView> {
  if (!(await findTask(viewer, taskId))) throw noSuchTask(taskId);
  const teamId = chooseTeam(viewer, wanted).id;
  const where = { taskId_teamId: { taskId, teamId } };
  return db().$transaction(async (transaction) => {
    await lockEntry(transaction, taskId, teamId);
    const task = (await findTask(viewer, taskId, transaction))!;
    const existing = await transaction.registration.findUnique({ where });
    const accepted = hasAccepted(task, existing);
    if (!accepted && !acceptTerms) throw new UsageError("Your team must accept the task's terms to take part.");
    const status = task.registration === "open" || task.draft ? "approved" : "pending";
    if (!existing) await addRegistration(transaction, taskId, teamId, status);
    const data = accepted ? {} : { acceptedTerms: sha256(task.terms!), termsAcceptedAt: new Date() };
    return registrationView(task, await transaction.registration.update({ where, data, include: { team: true } }));
  });
}
