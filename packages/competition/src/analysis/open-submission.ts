import type { Gold } from "@stancebench/core/gold";
import type { Part } from "@stancebench/core/item";
import type { Predictions } from "@stancebench/core/predictions";
import { db } from "@stancebench/db/client";
import { unpackPredictions } from "../packing";
import { goldOfPart } from "../tasks/gold-store";
import { inPart, type Phase, phaseById } from "../tasks/phases";
import type { Viewer } from "../viewer";
import { visibility } from "../visibility";

export interface OpenSubmission {
  id: string;
  team: string;
  phase: Phase;
  gold: Gold;
  predictions: Predictions;
}

/** A submission's predictions beside the gold, for a viewer who may see analysis. */
export async function openSubmission(viewer: Viewer, id: string, part?: Part): Promise<OpenSubmission | undefined> {
  const row = await db().submission.findUnique({
    where: { id },
    select: { phaseId: true, team: true, scores: { select: { signature: true, subtask: true, predictions: true } } },
  });
  const found = row && (await phaseById(row.phaseId));
  if (!found || !visibility(viewer, found, row.team).analysis) return undefined;
  const phase = inPart(found, part);
  const current = row.scores.filter(({ signature }) => signature === phase.signature);
  const predictions = Object.fromEntries(current.map((score) => [score.subtask, unpackPredictions(score.predictions)]));
  return { id, team: row.team.name, phase, gold: await goldOfPart(phase), predictions };
}

/** The first subtask, in the task's order, that all of them entered. */
export function firstShared(submissions: OpenSubmission[]): string | undefined {
  return submissions[0]!.phase.task.subtasks.find(({ id }) => submissions.every(({ predictions }) => predictions[id]))
    ?.id;
}
