import type { RankRanges } from "@stancebench/core/statistics/models";
import { rankRanges } from "@stancebench/core/statistics/ranks";
import { db } from "@stancebench/db/client";
import { storedGold } from "../tasks/gold-store";
import { phaseById } from "../tasks/phases";
import { boardDigest, readPredictions, readStandings, WHOLE_BOARD } from "./standings";

/** The ranges of exactly this state of the board, if the runner has got to it. */
export async function storedRanges(phaseId: string, subtask: string, digest: string): Promise<RankRanges | undefined> {
  const row = await db().rankRanges.findFirst({ where: { phaseId, subtask, boardDigest: digest } });
  return row?.ranges as RankRanges | undefined;
}

/** The runner's job: it takes seconds on a large board. */
export async function updateRankRanges(phaseId: string): Promise<void> {
  const phase = await phaseById(phaseId);
  if (!phase) return;
  const gold = await storedGold(phase.goldId);
  for (const subtask of phase.task.subtasks) {
    const standings = await readStandings(phase, subtask.id, WHOLE_BOARD);
    const digest = boardDigest(phase, standings);
    if (standings.length === 0 || (await storedRanges(phaseId, subtask.id, digest))) continue;
    const ids = standings.map(({ submissionId }) => submissionId);
    const entries = await readPredictions(phase, subtask.id, ids);
    const update = {
      boardDigest: digest,
      ranges: rankRanges(phase.task, subtask, gold.subtasks[subtask.id]!, entries),
    };
    const key = { phaseId, subtask: subtask.id, part: "" };
    await db().rankRanges.upsert({ where: { phaseId_subtask_part: key }, create: { ...key, ...update }, update });
  }
}
