import type { SubtaskPredictions } from "@stancebench/core/predictions";
import { db, type Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { finalSubmissions } from "../entries/final-submissions";
import { unpackPredictions } from "../packing";
import { sha256 } from "../secrets";
import type { Phase } from "../tasks/phases";
import type { Intervals } from "../views/board";
import type { Sight } from "../visibility";

/** The submission that stands for a team in a subtask. */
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

/** A public part's board always shows each team's best: its final submission is for the private part. */
export function countsFinals({ finalLimit, part }: Phase): boolean {
  return finalLimit !== null && part !== "public";
}

/** Changes whenever the board could. */
export function boardVersion(phase: Phase): string {
  const followsEveryUpload = countsFinals(phase) || phase.part === "private";
  return [phase.id, phase.part, phase.revision, followsEveryUpload && phase.finalRevision].join();
}

/** Best first, then earliest. It makes a few index look-ups a team, however many submissions there are. */
export async function readStandings(
  phase: Phase,
  subtask: string,
  sight: BoardSight,
  client: Transaction = db(),
): Promise<Standing[]> {
  if (sight.board === "blind") return [];
  const merit = Prisma.raw(sight.analysis ? "score.merit" : 'score."roundedMerit"');
  const inTime = sight.board === "frozen" ? Prisma.sql`s."createdAt" <= ${phase.frozenAt}` : Prisma.sql`true`;
  const candidates = countsFinals(phase)
    ? Prisma.sql`
      (${finalSubmissions(phase, subtask, inTime)}) final JOIN "Submission" s ON s.id = final.id
      JOIN "Score" score ON score."submissionId" = s.id WHERE true`
    : Prisma.sql`
      "Score" score JOIN "Submission" s ON s.id = score."submissionId"
      WHERE score."phaseId" = ${phase.id} AND score."teamId" = team.id AND s."withdrawnAt" IS NULL AND ${inTime}`;
  return client.$queryRaw<Standing[]>`
    SELECT team.id AS "teamId", team.name AS team, team.kind::text, best.*
    FROM "Registration" registration
    JOIN "Team" team ON team.id = registration."teamId"
    CROSS JOIN LATERAL (
      SELECT score."submissionId", score."submittedAt", ${merit} AS merit, score."values", score.intervals, s.description
      FROM ${candidates} AND score.subtask = ${subtask} AND score.signature = ${phase.signature}
      ORDER BY ${merit} DESC, score."submittedAt"
      LIMIT 1
    ) best
    WHERE registration."taskId" = ${phase.taskId} AND registration.status = 'approved'
    ORDER BY best.merit DESC, best."submittedAt", best."submissionId"`;
}

/** Ties share a rank. The sort is stable, so rows that come earliest first stay so. */
export function withRanks<T extends { merit: number }>(rows: T[]): (Omit<T, "merit"> & { rank: number })[] {
  const sorted = rows.toSorted((a, b) => b.merit - a.merit);
  let rank = 0;
  return sorted.map(({ merit, ...entry }, position) => {
    if (merit !== sorted[position - 1]?.merit) rank = position + 1;
    return { rank, ...entry };
  });
}

/** Names one state of a board. */
export function boardDigest(phase: Phase, standings: Standing[]): string {
  return sha256(JSON.stringify([phase.goldId, phase.part, standings.map(({ submissionId }) => submissionId)]));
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
