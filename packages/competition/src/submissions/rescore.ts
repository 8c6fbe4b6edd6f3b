import type { Gold } from "@stancebench/core/gold";
import { signatureOf } from "@stancebench/core/score";
import type { Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import type { ReadOptions } from "@stancebench/formats/options";
import { scoreUpload } from "@stancebench/formats/score-upload";
import { insertScores } from "./score-rows";

/**
 * Scores a phase's stored files against other gold, beside their old scores. It skips what is done, so it can be
 * interrupted. A file that the new gold refuses gets no score, and leaves the board.
 */
export async function rescorePhase(phaseId: string, task: Task, gold: Gold): Promise<void> {
  const waiting = await db().submission.findMany({
    where: { phaseId, scores: { none: { signature: signatureOf(task, gold) } } },
    omit: { run: true, warnings: true },
  });
  for (const submission of waiting) {
    const { bytes } = await db().upload.findUniqueOrThrow({ where: { digest: submission.uploadDigest } });
    const files = [{ name: submission.fileName, bytes }];
    const scored = await scoreUpload({ task, gold, files, options: submission.options as ReadOptions });
    if ("problems" in scored) continue;
    await insertScores(task, submission, scored);
  }
}
