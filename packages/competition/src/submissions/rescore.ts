import type { Transaction } from "@stancebench/db/client";
import type { ReadOptions } from "@stancebench/formats/options";
import type { Upload } from "@stancebench/formats/predictions/read";
import { scoreFile } from "./score-file";
import { insertScores } from "./score-rows";

export type RescoreTarget = Pick<Upload, "task" | "gold" | "hidden">;

/** Ids of a split's submissions that have no score under a signature. Withdrawn ones too, since they can be put back. */
export async function awaitingScores(
  client: Transaction,
  taskId: string,
  splitName: string,
  signature: string,
): Promise<string[]> {
  const rows = await client.$queryRaw<{ id: string }[]>`
    SELECT s.id FROM "Submission" s JOIN "Phase" p ON p.id = s."phaseId"
    WHERE p."taskId" = ${taskId} AND p."splitName" = ${splitName}
      AND NOT EXISTS (SELECT FROM "Score" WHERE "submissionId" = s.id AND signature = ${signature})
    ORDER BY s."createdAt"`;
  return rows.map(({ id }) => id);
}

/**
 * Scores stored files against other gold, beside their old scores, and stops early at `until`. Gives the ids of the files
 * that the new gold refuses: they get no score, and leave the board.
 */
export async function rescore(
  client: Transaction,
  target: RescoreTarget,
  ids: string[],
  until = Infinity,
): Promise<string[]> {
  const refused: string[] = [];
  for (const id of ids) {
    const submission = await client.submission.findUnique({
      where: { id },
      omit: { run: true, warnings: true },
      include: { upload: true },
    });
    if (!submission) continue;
    const files = [{ name: submission.fileName, bytes: submission.upload.bytes }];
    const scored = await scoreFile({ ...target, files, options: submission.options as ReadOptions });
    if ("problems" in scored) refused.push(id);
    else await insertScores(client, target.task, submission, scored);
    if (Date.now() > until) break;
  }
  return refused;
}
