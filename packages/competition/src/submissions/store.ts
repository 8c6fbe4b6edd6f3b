import { db } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import type { NamedBytes } from "@stancebench/formats/bytes";
import type { ReadOptions } from "@stancebench/formats/options";
import { addRankingJob } from "../boards/ranking-job";
import { sha256 } from "../secrets";
import type { Phase } from "../tasks/phases";
import { insertScores, type Scored } from "./score-rows";

export interface NewSubmission {
  id: string;
  teamId: string;
  userId?: string;
  file: NamedBytes;
  options: ReadOptions;
  description?: string;
  run?: object;
  createdAt: Date;
}

/** Most uploads don't beat their team's best. They leave the cached board alone, and take no lock that others want. */
function reviseBoardIfBettered(phaseId: string, submissionId: string): Prisma.PrismaPromise<number> {
  return db().$executeRaw`
    WITH revised AS (
      UPDATE "Phase" SET revision = revision + 1
      WHERE id = ${phaseId} AND EXISTS (
        SELECT FROM "Score" new
        WHERE new."submissionId" = ${submissionId} AND NOT EXISTS (
          SELECT FROM "Score" old JOIN "Submission" s ON s.id = old."submissionId"
          WHERE (old."phaseId", old."teamId", old.subtask, old.signature) = (new."phaseId", new."teamId", new.subtask, new.signature)
            AND old.merit >= new.merit AND old."submittedAt" < new."submittedAt" AND s."withdrawnAt" IS NULL
        )
      )
      RETURNING id
    )
    SELECT ${addRankingJob(phaseId)} FROM revised`;
}

/** The file, the submission, its scores and the job that follows them are committed together or not at all. */
export async function storeSubmission(phase: Phase, { file, ...given }: NewSubmission, scored: Scored): Promise<void> {
  const digest = sha256(file.bytes);
  const submission = { ...given, phaseId: phase.id, uploadDigest: digest, fileName: file.name };
  await db().$transaction([
    db().$executeRaw`
      INSERT INTO "Upload" (digest, size, bytes) VALUES (${digest}, ${file.bytes.length}, ${file.bytes})
      ON CONFLICT DO NOTHING`,
    db().$executeRaw`
      INSERT INTO "Registration" ("taskId", "teamId", status) VALUES (${phase.taskId}, ${given.teamId}, 'approved')
      ON CONFLICT DO NOTHING`,
    db().submission.createMany({ data: { ...submission, warnings: scored.report.warnings } }),
    insertScores(phase.task, submission, scored),
    reviseBoardIfBettered(phase.id, given.id),
  ]);
}
