import { counted } from "@stancebench/core/wording";
import type { Transaction } from "@stancebench/db/client";
import { Forbidden, TooManyRequests } from "../errors";
import type { Phase } from "../tasks/phases";
import { inUtc } from "../typed-text";
import type { Quota } from "../views/entry";

export const DEFAULT_LIMITS = { dailyLimit: 5, totalLimit: 100 } as const;

const DAY_MS = 86_400_000;

interface Use {
  today: number;
  total: number;
  extra: number;
  granted: number;
}

function isLimited({ dailyLimit, totalLimit }: Phase): boolean {
  return dailyLimit !== null || totalLimit !== null;
}

function leftOf(limit?: { limit: number; used: number }): number {
  return limit ? Math.max(0, limit.limit - limit.used) : Infinity;
}

/** A day runs from midnight to midnight in UTC. Extra submissions are used last, and count against neither limit. */
export async function quotaOf(client: Transaction, phase: Phase, teamId: string, at: Date): Promise<Quota> {
  if (!isLimited(phase)) return { extra: { granted: 0, used: 0 } };
  const start = new Date(Math.floor(at.getTime() / DAY_MS) * DAY_MS);
  const end = new Date(start.getTime() + DAY_MS);
  const [use] = await client.$queryRaw<[Use]>`
    SELECT count(*) FILTER (WHERE NOT extra AND "createdAt" >= ${start} AND "createdAt" < ${end})::int AS today,
           count(*) FILTER (WHERE NOT extra)::int AS total,
           count(*) FILTER (WHERE extra)::int AS extra,
           coalesce((SELECT extra FROM "Allowance" WHERE "phaseId" = ${phase.id} AND "teamId" = ${teamId}), 0) AS granted
    FROM "Charge" WHERE "phaseId" = ${phase.id} AND "teamId" = ${teamId}`;
  const { dailyLimit, totalLimit } = phase;
  const daily = dailyLimit === null ? undefined : { limit: dailyLimit, used: use.today, resetsAt: end.toISOString() };
  const total = totalLimit === null ? undefined : { limit: totalLimit, used: use.total };
  const remaining = Math.min(leftOf(daily), leftOf(total)) + leftOf({ limit: use.granted, used: use.extra });
  return { remaining, daily, total, extra: { granted: use.granted, used: use.extra } };
}

/** Why a team with nothing left cannot submit. */
export function exhaustion({ daily, total }: Quota): Forbidden | TooManyRequests {
  if (leftOf(total) === 0) {
    return new Forbidden(
      `Your team has used its ${counted(total!.limit, "submission")} for this phase. An organiser can grant more.`,
    );
  }
  const resetsAt = new Date(daily!.resetsAt);
  return new TooManyRequests(
    `Your team has used its ${counted(daily!.limit, "submission")} for today. It gets more at ${inUtc(resetsAt)}.`,
    Math.max(1, Math.ceil((resetsAt.getTime() - Date.now()) / 1000)),
  );
}

/** Takes one place in a team's quota, or refuses. The team's lock makes it exact, however many uploads arrive at once. */
export async function charge(
  transaction: Transaction,
  phase: Phase,
  place: { id: string; teamId: string; createdAt: Date },
): Promise<void> {
  const quota = await quotaOf(transaction, phase, place.teamId, place.createdAt);
  if (quota.remaining === 0) throw exhaustion(quota);
  const extra = Math.min(leftOf(quota.daily), leftOf(quota.total)) === 0;
  await transaction.charge.createMany({ data: { ...place, phaseId: phase.id, extra } });
}
