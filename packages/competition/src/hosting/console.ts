import { db } from "@stancebench/db/client";
import { findOrganisedTask } from "../tasks/access";
import { type Phase, phaseState, phasesOf } from "../tasks/phases";
import { splitsOf } from "../tasks/splits";
import type { Viewer } from "../viewer";
import type { ConsoleView } from "../views/hosting";
import { isPublished } from "../visibility";

function opensBeforeEnd(phase: Phase, other: Phase): boolean {
  return !phase.opensAt || !other.closesAt || phase.opensAt < other.closesAt;
}

function warningsOf(phase: Phase, phases: Phase[]): string[] {
  if (phase.builtIn || isPublished(phase) || phaseState(phase, new Date()) === "closed") return [];
  const name = `The phase "${phase.title}"`;
  const sharing = phases.filter((other) => other !== phase && other.splitName === phase.splitName);
  const hides = phase.board === "blind" || phase.parts;
  const revealed = phase.goldPublic || phase.revealed || sharing.some(isPublished);
  const open = sharing.find((other) => other.board !== "blind" && opensBeforeEnd(other, phase));
  const warnings = [
    hides && !phase.closesAt && `${name} has no deadline. It needs one before its results can be published.`,
    hides && revealed && `${name} hides scores, but the labels of its split are already known.`,
    !hides && phase.revealed && `${name} takes submissions, but the labels of its split are already known.`,
    phase.board === "blind" &&
      open &&
      `${name} is blind, but teams can get their score from "${open.title}", on the same split.`,
    !revealed &&
      phase.board !== "blind" &&
      phase.dailyLimit === null &&
      phase.totalLimit === null &&
      `${name} shows scores and has no quota, so a team could work out its labels by trial.`,
    hides &&
      phase.finalLimit === null &&
      `${name} counts each team's best hidden score, which rewards sending many files.`,
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

export async function getConsole(viewer: Viewer, taskId: string): Promise<ConsoleView | undefined> {
  if (!(await findOrganisedTask(viewer, taskId))) return undefined;
  const phases = await phasesOf(taskId);
  const where = { phaseId: { in: phases.map(({ id }) => id) } };
  const [roles, invitations, splits, pending, teams, submissions, refusals] = await Promise.all([
    db().taskRole.findMany({ where: { taskId }, include: { user: true }, orderBy: { user: { name: "asc" } } }),
    db().organiserInvitation.findMany({
      where: { taskId, expiresAt: { gt: new Date() } },
      orderBy: { expiresAt: "asc" },
    }),
    splitsOf(taskId),
    db().registration.count({ where: { taskId, status: "pending" } }),
    db().registration.count({ where: { taskId, status: "approved", team: { kind: "team" } } }),
    db().submission.count({ where }),
    db().refusal.count({ where }),
  ]);
  return {
    organisers: roles.map(({ userId, user: { name, email } }) => ({ userId, name, email })),
    invitations: invitations.map(({ id, note, expiresAt }) => ({ id, note, expiresAt: expiresAt.toISOString() })),
    counts: { pending, teams, submissions, refusals },
    splits: splits.map(({ name, scored, goldPublic, parts, revealed }) => ({
      id: name,
      scored,
      goldPublic,
      parts,
      revealed,
    })),
    warnings: phases.flatMap((phase) => warningsOf(phase, phases)),
  };
}
