import type { Refusal } from "@stancebench/core/problem";
import { db, type Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import type { NamedBytes } from "@stancebench/formats/bytes";
import type { ReadOptions } from "@stancebench/formats/options";
import type { Upload } from "@stancebench/formats/predictions/read";
import { addRankingJob } from "../boards/ranking-job";
import { Unavailable } from "../errors";
import { lockEntry } from "../locks";
import { sha256 } from "../secrets";
import { storedGold } from "../tasks/gold-store";
import { type Phase, phaseById } from "../tasks/phases";
import { type Scored, scoreFile } from "./score-file";
import { insertScores } from "./score-rows";

export interface NewSubmission {
  id: string;
  teamId: string;
  userId?: string;
  file: NamedBytes;
  options: ReadOptions;
  description?: string;
  run?: object;
  createdAt: Date;
  repeatOf?: string;
}

/** Most uploads don't beat their team's best, and leave the cached board of each team's best alone. */
async function reviseAfterUpload(transaction: Transaction, phase: Phase, submissionId: string): Promise<void> {
  const bettered = Prisma.sql`EXISTS (
    SELECT FROM "Score" new
    WHERE new."submissionId" = ${submissionId} AND new.signature = ${phase.signatures.signature} AND NOT EXISTS (
      SELECT FROM "Score" old JOIN "Submission" s ON s.id = old."submissionId"
      WHERE (old."phaseId", old."teamId", old.subtask, old.signature) = (new."phaseId", new."teamId", new.subtask, new.signature)
        AND old.merit >= new.merit AND old."submittedAt" < new."submittedAt" AND s."withdrawnAt" IS NULL
    )
  )`;
  await transaction.$executeRaw`
    WITH revised AS (
      UPDATE "Phase" SET revision = revision + bettered::int, "finalRevision" = "finalRevision" + 1
      FROM (SELECT ${bettered} AS bettered) upload
      WHERE id = ${phase.id} AND (bettered OR ${phase.parts || phase.finalLimit !== null})
      RETURNING id
    )
    SELECT ${addRankingJob(phase.id)} FROM revised`;
}

/** The file, the submission, its scores and the job that follows them. */
export async function storeSubmission(
  transaction: Transaction,
  phase: Phase,
  { file, ...given }: NewSubmission,
  scored: Scored,
): Promise<void> {
  const digest = sha256(file.bytes);
  const submission = { ...given, phaseId: phase.id, uploadDigest: digest, fileName: file.name };
  await transaction.$executeRaw`
    INSERT INTO "Upload" (digest, size, bytes) VALUES (${digest}, ${file.bytes.length}, ${file.bytes})
    ON CONFLICT DO NOTHING`;
  const data = { ...submission, warnings: scored.warnings, predictionsDigest: scored.digest };
  await transaction.submission.createMany({ data });
  await insertScores(transaction, phase.task, submission, scored);
  await reviseAfterUpload(transaction, phase, given.id);
}

/** The phase as it stands once no organiser can change it, and no other request can act for this team. */
export async function lockedPhase(transaction: Transaction, { id, taskId }: Phase, teamId: string): Promise<Phase> {
  await lockEntry(transaction, taskId, teamId);
  const phase = await phaseById(id, transaction);
  if (!phase) throw new Unavailable("This phase has just been removed, or its task is being reloaded. Try again.");
  return phase;
}

/**
 * Scores a file with no lock held, then calls `store` in a transaction that holds the team's. If the gold was corrected
 * in between it starts again, so no submission is ever stored without a score on the current board.
 */
export async function scoreAndStore<T>(
  phase: Phase,
  entry: Pick<NewSubmission, "file" | "options" | "teamId"> & Pick<Upload, "elsewhere">,
  store: (transaction: Transaction, phase: Phase, scored: Scored) => Promise<T>,
): Promise<T | Refusal> {
  const { file, options, teamId, elsewhere } = entry;
  const gold = await storedGold(phase.goldId);
  const scored = await scoreFile({
    task: phase.task,
    gold,
    files: [file],
    options,
    hidden: !phase.goldPublic,
    elsewhere,
  });
  if ("problems" in scored) return scored;
  const outcome = await db().$transaction(async (transaction) => {
    const current = await lockedPhase(transaction, phase, teamId);
    return current.goldId === phase.goldId ? { stored: await store(transaction, current, scored) } : { current };
  });
  return outcome.current ? scoreAndStore(outcome.current, entry, store) : outcome.stored;
}

/** The first submission in which the team made these predictions. */
export async function findRepeated(
  transaction: Transaction,
  phase: Phase,
  teamId: string,
  { digest }: Scored,
): Promise<string | undefined> {
  const where = { phaseId: phase.id, teamId, predictionsDigest: digest, repeatOf: null };
  return (await transaction.submission.findFirst({ where, select: { id: true } }))?.id;
}
