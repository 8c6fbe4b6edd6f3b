import type { Transaction } from "@stancebench/db/client";
import type { RegistrationStatus } from "@stancebench/db/generated/client";
import { Forbidden } from "../errors";
import type { Phase } from "../tasks/phases";
import { inUtc } from "../typed-text";
import { isPublished } from "../visibility";
import { addRegistration } from "./entrants";

/** A team's registration and allowance. Every field is null for a team that has neither. */
export interface TeamRules {
  status: RegistrationStatus | null;
  reason: string | null;
  acceptedTerms: string | null;
  extendedTo: Date | null;
}

export async function teamRules(client: Transaction, phase: Phase, teamId: string): Promise<TeamRules> {
  const [rules] = await client.$queryRaw<[TeamRules]>`
    SELECT r.status::text, r.reason, r."acceptedTerms", a."closesAt" AS "extendedTo"
    FROM (SELECT) one
    LEFT JOIN "Registration" r ON r."taskId" = ${phase.taskId} AND r."teamId" = ${teamId}
    LEFT JOIN "Allowance" a ON a."phaseId" = ${phase.id} AND a."teamId" = ${teamId}`;
  return rules;
}

/** An extension never brings a deadline forward, even if the phase's own is moved past it. */
export function deadlineOf({ closesAt }: Phase, { extendedTo }: TeamRules): Date | null {
  return closesAt && extendedTo && extendedTo > closesAt ? extendedTo : closesAt;
}

function timeObstacle(phase: Phase, rules: TeamRules, at: Date): string | undefined {
  if (phase.draft) return undefined;
  if (phase.opensAt && at < phase.opensAt) return `This phase opens at ${inUtc(phase.opensAt)}.`;
  const deadline = deadlineOf(phase, rules);
  if (deadline && at > deadline) {
    return `This phase closed ${deadline === phase.closesAt ? "" : "for your team "}at ${inUtc(deadline)}.`;
  }
  return isPublished(phase) && at > phase.publishedAt! ? "This phase's results have been published." : undefined;
}

function registrationObstacle(phase: Phase, { status, reason, acceptedTerms }: TeamRules): string | undefined {
  const why = reason ? ` The reason given: ${reason}` : " Ask the organisers.";
  if (status === "disqualified") return `Your team is disqualified from this task.${why}`;
  if (status === "rejected") return `Your team's registration was rejected.${why}`;
  if (status === "pending") return "Your team's registration is waiting for an organiser's approval.";
  if (!status && phase.restricted) return "Register your team on the task's page first.";
  const accepted = phase.termsDigest === null || phase.termsDigest === acceptedTerms;
  return accepted ? undefined : "This task's terms have changed. Accept them on the task's page first.";
}

/** Why a team could not submit at that instant, apart from its quota. */
export function obstacleOf(phase: Phase, rules: TeamRules, at: Date): string | undefined {
  return timeObstacle(phase, rules, at) ?? registrationObstacle(phase, rules);
}

export async function requireNoObstacle(
  client: Transaction,
  phase: Phase,
  teamId: string,
  at: Date,
): Promise<TeamRules> {
  const rules = await teamRules(client, phase, teamId);
  const obstacle = obstacleOf(phase, rules, at);
  if (obstacle) throw new Forbidden(obstacle);
  return rules;
}

/** Under the team's lock. A task with no approval and no terms registers a team with its first submission. */
export async function admit(transaction: Transaction, phase: Phase, teamId: string, at: Date): Promise<void> {
  const { status } = await requireNoObstacle(transaction, phase, teamId, at);
  if (!status) await addRegistration(transaction, phase.taskId, teamId, "approved");
}
