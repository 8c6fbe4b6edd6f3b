import type { RankRanges } from "@stancebench/core/statistics/models";
import { rankRanges } from "@stancebench/core/statistics/ranks";
import type { Subtask } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import { goldOfPart } from "../tasks/gold-store";
import { everyPart, type Phase, phaseById } from "../tasks/phases";
import { boardDigest, readPredictions, readStandings, WHOLE_BOARD } from "./standings";

/** The ranges of exactly this state of the board, if the runner has got to it. */
export async function storedRanges(phaseId: string, subtask: string, digest: string): Promise<RankRanges | undefined> {
  const row = await db().rankRanges.findFirst({ where: { phaseId, subtask, boardDigest: digest } });
  return row?.ranges as RankRanges | undefined;
}

async function updateBoard(phase: Phase, subtask: Subtask): Promise<void> {
  const standings = await readStandings(phase, subtask.id, WHOLE_BOARD);
  const digest = boardDigest(phase, standings);
  if (standings.length === 0 || (await storedRanges(phase.id, subtask.id, digest))) return;
  const ids = standings.map(({ submissionId }) => submissionId);
  const entries = await readPredictions(phase, subtask.id, ids);
  const gold = (await goldOfPart(phase)).subtasks[subtask.id]!;
  const update = { boardDigest: digest, ranges: rankRanges(phase.task, subtask, gold, entries) };
  const key = { phaseId: phase.id, subtask: subtask.id, part: phase.part ?? "" };
  await db().rankRanges.upsert({ where: { phaseId_subtask_part: key }, create: { ...key, ...update }, update });
}

/** The runner's job: it takes seconds on a large board. */
export async function updateRankRanges(phaseId: string): Promise<void> {
  const phase = await phaseById(phaseId);
  for (const part of phase ? everyPart(phase) : []) {
    for (const subtask of part.task.subtasks) await updateBoard(part, subtask);
  }
}
