import type { Transaction } from "@stancebench/db/client";
import { Forbidden, TooManyRequests } from "../errors";
import type { Phase } from "../tasks/phases";

const MOST_UNFINISHED = 10;
const MOST_STORED_GIB = 100;
/** A refusal is free, and a model can be built to fail only if some word is in the withheld texts. */
const MOST_REFUSED_IN_A_DAY = 20;

/** A quota does not bound these: a phase may have none, and failed jobs cost nothing. */
export async function requireRoom(transaction: Transaction, phase: Phase, teamId: string): Promise<void> {
  const [used] = await transaction.$queryRaw<{ unfinished: number; refused: number; gibibytes: number }[]>`
    SELECT
      count(*) FILTER (WHERE state IN ('queued', 'running'))::int AS unfinished,
      count(*) FILTER (
        WHERE "phaseId" = ${phase.id} AND cause IN ('request', 'limit') AND "finishedAt" > now() - interval '1 day'
      )::int AS refused,
      coalesce(sum((request #>> '{source,bytes}')::float8) FILTER (
        WHERE state <> 'cancelled' AND cause IS DISTINCT FROM 'request'
      ), 0) / 2 ^ 30 AS gibibytes
    FROM "Job" WHERE "teamId" = ${teamId}`;
  if (used!.unfinished >= MOST_UNFINISHED) {
    throw new TooManyRequests(`Your team has ${MOST_UNFINISHED} models waiting. Let one finish, or cancel it.`, 60);
  }
  if (phase.withholdsItems && used!.refused >= MOST_REFUSED_IN_A_DAY) {
    throw new TooManyRequests(
      `${MOST_REFUSED_IN_A_DAY} of your models have failed here within a day. Try yours with \`stancebench evaluate\`, and send it tomorrow.`,
      3_600,
    );
  }
  if (used!.gibibytes >= MOST_STORED_GIB) {
    throw new Forbidden(`Your team has stored ${MOST_STORED_GIB} GiB of models on this site, which is the limit.`);
  }
}
