import type { SubtaskPredictions } from "@stancebench/core/predictions";
import { db } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { unpackPredictions } from "../packing";
import { sha256 } from "../secrets";
import type { Phase } from "../tasks/phases";
import type { Intervals } from "../views/board";
import type { Sight } from "../visibility";

/** A team's best submission to a subtask. */
export interface Standing {
  teamId: string;
  team: string;
  kind: "team" | "reference";
  submissionId: string;
  submittedAt: Date;
  merit: number;
  values: Record<string, number>;
  intervals: Intervals;
  description: string | null;
}

export type BoardSight = Pick<Sight, "analysis" | "board">;

export const WHOLE_BOARD: BoardSight = { analysis: true, board: "live" };

/** Best first, then earliest. It makes one index look-up a team, however many submissions there are. */
export async function readStandings(phase: Phase, subtask: string, sight: BoardSight): Promise<Standing[]> {
  if (sight.board === "blind") return [];
  const merit = Prisma.raw(sight.analysis ? "score.merit" : 'score."roundedMerit"');
  const inTime = sight.board === "frozen" ? Prisma.sql`score."submittedAt" <= ${phase.frozenAt}` : Prisma.sql`true`;
  return db().$queryRaw<Standing[]>`
    SELECT team.id AS "teamId", team.name AS team, team.kind::text, best.*
    FROM "Registration" registration
    JOIN "Team" team ON team.id = registration."teamId"
    CROSS JOIN LATERAL (
      SELECT score."submissionId", score."submittedAt", ${merit} AS merit, score."values", score.intervals, s.description
      FROM "Score" score JOIN "Submission" s ON s.id = score."submissionId"
      WHERE score."phaseId" = ${phase.id} AND score."teamId" = team.id AND score.subtask = ${subtask}
        AND score.signature = ${phase.signature} AND s."withdrawnAt" IS NULL AND ${inTime}
      ORDER BY ${merit} DESC, score."submittedAt"
      LIMIT 1
    ) best
    WHERE registration."taskId" = ${phase.taskId} AND registration.status = 'approved'
    ORDER BY best.merit DESC, best."submittedAt", best."submissionId"`;
}

/** Names one state of a board. */
export function boardDigest(phase: Phase, standings: Standing[]): string {
  return sha256(JSON.stringify([phase.goldId, standings.map(({ submissionId }) => submissionId)]));
}

/** In the order of the ids, leaving out submissions that did not enter the subtask. */
export async function readPredictions(
  phase: Phase,
  subtask: string,
  ids: string[],
): Promise<{ id: string; predictions: SubtaskPredictions }[]> {
  const rows = await db().score.findMany({
    where: { submissionId: { in: ids }, signature: phase.signature, subtask },
    select: { submissionId: true, predictions: true },
  });
  const packed = new Map(rows.map((row) => [row.submissionId, row.predictions]));
  return ids.filter((id) => packed.has(id)).map((id) => ({ id, predictions: unpackPredictions(packed.get(id)!) }));
}
