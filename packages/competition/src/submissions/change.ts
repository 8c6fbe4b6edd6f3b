import { db, type Transaction } from "@stancebench/db/client";
import type { Submission } from "@stancebench/db/generated/client";
import { reviseBoard } from "../boards/ranking-job";
import { requireNoObstacle } from "../entries/admission";
import { Forbidden, NotFound } from "../errors";
import { type Recorder, recorder } from "../hosting/audit";
import { type Phase, phaseById } from "../tasks/phases";
import type { Viewer } from "../viewer";
import { visibility } from "../visibility";
import { lockedPhase } from "./store";

export interface SubmissionChange {
  transaction: Transaction;
  phase: Phase;
  submission: Submission;
  /** Names it in the audit log. */
  title: string;
  /** Set where an organiser acts. */
  record?: Recorder;
}

/** A team may change its submissions for as long as it may submit, and an organiser may change anyone's at any time. */
export async function changeSubmission(
  viewer: Viewer,
  id: string,
  change: (what: SubmissionChange) => Promise<void>,
): Promise<void> {
  const at = new Date();
  const found = await db().submission.findUnique({ where: { id }, select: { phaseId: true, team: true } });
  const seen = found && (await phaseById(found.phaseId));
  const sight = seen && visibility(viewer, seen, found.team);
  if (!sight || sight.scores === "none") throw new NotFound("There is no such submission, or it is not yours to see.");
  const { team } = found!;
  if (!sight.console && !viewer.teams.some((own) => own.id === team.id)) {
    throw new Forbidden("Only its team or an organiser can change a submission.");
  }
  await db().$transaction(async (transaction) => {
    const phase = await lockedPhase(transaction, seen!, team.id);
    if (!sight.console) await requireNoObstacle(transaction, phase, team.id, at);
    const submission = await transaction.submission.findUniqueOrThrow({ where: { id } });
    const record = sight.console ? recorder(transaction, viewer, phase.taskId) : undefined;
    await change({ transaction, phase, submission, title: `${team.name}'s submission ${id}`, record });
    await reviseBoard(transaction, phase.id);
  });
}
