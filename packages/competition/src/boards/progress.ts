import { progressOverTime } from "@stancebench/core/analysis/progress";
import type { Subtask } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { memo } from "../memo";
import { chooseSubtask, findAnalysedPhase, type Phase } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { BoardAddress, ProgressPoint } from "../views/board";
import { boardVersion } from "./standings";

/** The latest ones, which is more than a plot can show. */
const MAX_POINTS = 2_000;

const records = memo<ProgressPoint[]>(32);

/** With NOT EXISTS for the withdrawn, PostgreSQL would read every submission to find them. */
function scoresOn(phase: Phase, subtask: Subtask): Prisma.Sql {
  return Prisma.sql`
    SELECT score."submissionId", score."teamId", score."submittedAt", score.merit
    FROM "Score" score
    JOIN "Registration" r ON r."taskId" = ${phase.taskId} AND r."teamId" = score."teamId" AND r.status = 'approved'
    WHERE score."phaseId" = ${phase.id} AND score.subtask = ${subtask.id} AND score.signature = ${phase.signature}
      AND (SELECT "withdrawnAt" FROM "Submission" WHERE id = score."submissionId") IS NULL`;
}

async function readPoints(phase: Phase, subtask: Subtask, chosen: Prisma.Sql): Promise<ProgressPoint[]> {
  const metric = subtask.metrics[0]!;
  const rows = await db().$queryRaw<{ submissionId: string; at: Date; name: string; values: Record<string, number> }[]>`
    SELECT chosen."submissionId", chosen."submittedAt" AS at, team.name, score."values"
    FROM (${chosen} ORDER BY "submittedAt" DESC, "submissionId" DESC LIMIT ${MAX_POINTS}) chosen
    JOIN "Team" team ON team.id = chosen."teamId"
    JOIN "Score" score ON (score."submissionId", score.signature, score.subtask)
      = (chosen."submissionId", ${phase.signature}, ${subtask.id})
    ORDER BY at, chosen."submissionId"`;
  const scored = rows.map(({ at, name, values }) => ({ at: at.toISOString(), name, score: values[metric.id]! }));
  return progressOverTime(metric, scored).map((point, at) => ({ ...point, submissionId: rows[at]!.submissionId }));
}

/** Each submission that set a new best score on the board. */
export async function boardProgress(viewer: Viewer, address: BoardAddress): Promise<ProgressPoint[] | undefined> {
  const phase = await findAnalysedPhase(viewer, address);
  if (!phase) return undefined;
  const subtask = chooseSubtask(phase.task, address.subtask);
  // Steps from each record to the next along an index, so the scores in between are never fetched or sorted.
  const earliest = Prisma.sql`ORDER BY score."submittedAt", score.merit LIMIT 1`;
  const newBests = Prisma.sql`
    WITH RECURSIVE best AS (
      (${scoresOn(phase, subtask)} ${earliest})
      UNION ALL
      SELECT next.* FROM best CROSS JOIN LATERAL (
        ${scoresOn(phase, subtask)} AND score."submittedAt" >= best."submittedAt" AND score.merit > best.merit ${earliest}
      ) next
    )
    SELECT * FROM best`;
  return records([boardVersion(phase), subtask.id].join(), () => readPoints(phase, subtask, newBests));
}

/** Each of a team's submissions. */
export async function teamProgress(
  viewer: Viewer,
  address: BoardAddress,
  teamId: string,
): Promise<ProgressPoint[] | undefined> {
  const phase = await findAnalysedPhase(viewer, address);
  if (!phase) return undefined;
  const subtask = chooseSubtask(phase.task, address.subtask);
  return readPoints(phase, subtask, Prisma.sql`${scoresOn(phase, subtask)} AND score."teamId" = ${teamId}`);
}
