// A submission whose predictions are still to be made, such as a model's, holds its place in the quota meanwhile.
import type { Refusal } from "@stancebench/core/problem";
import { db, type Transaction } from "@stancebench/db/client";
import { admit } from "../entries/admission";
import { charge } from "../entries/quota";
import { Forbidden, Unavailable } from "../errors";
import { type Phase, phaseById } from "../tasks/phases";
import { isPublished } from "../visibility";
import { findRepeated, lockedPhase, type NewSubmission, scoreAndStore, storeSubmission } from "./store";

export interface Place {
  /** Also the id of the submission that fills it. */
  id: string;
  teamId: string;
  arrivedAt: Date;
}

/** A model that arrived in time but joined a published board would be one that its team chose knowing the labels. */
export function ranksAreFinal(phase: Pick<Phase, "draft" | "publishedAt">): boolean {
  return isPublished(phase) && !phase.draft;
}

/**
 * Applies the rules of any upload, charges the quota, and lets `keep` record the place in the same transaction. A retry
 * gives the id and the arrival of the first attempt.
 */
export function holdPlace(
  phase: Phase,
  { id, teamId, arrivedAt }: Place,
  keep: (transaction: Transaction) => Promise<void>,
): Promise<void> {
  return db().$transaction(async (transaction) => {
    const current = await lockedPhase(transaction, phase, teamId);
    await admit(transaction, current, teamId, arrivedAt);
    if (ranksAreFinal(current)) throw new Forbidden("This phase's results have been published.");
    const isHeld = (await transaction.charge.count({ where: { id } })) > 0;
    if (!isHeld) await charge(transaction, current, { id, teamId, createdAt: arrivedAt });
    await keep(transaction);
  });
}

/** Gives a place back, unless a submission has filled it. */
export async function releasePlace(id: string, client: Transaction): Promise<void> {
  // The lock waits for a submission that is being stored in it.
  await client.$executeRaw`SELECT FROM "Charge" WHERE id = ${id} FOR UPDATE`;
  await client.$executeRaw`DELETE FROM "Charge" WHERE id = ${id} AND NOT EXISTS (SELECT FROM "Submission" WHERE id = ${id})`;
}

/** Fills a place with a file, dated when the place was taken. Undefined if it has been filled or given back. */
export async function submitHeld(
  id: string,
  entry: Pick<NewSubmission, "file" | "description" | "userId">,
): Promise<{ id: string } | Refusal | undefined> {
  const place = await db().charge.findUnique({ where: { id } });
  if (!place) return undefined;
  const phase = await phaseById(place.phaseId);
  if (!phase) throw new Unavailable("This task is being reloaded.");
  const submission = { ...entry, options: {}, id, teamId: place.teamId, createdAt: place.createdAt };
  return scoreAndStore(phase, submission, async (transaction, current, scored) => {
    const held = await transaction.$executeRaw`SELECT FROM "Charge" WHERE id = ${id} FOR UPDATE`;
    if (held === 0 || (await transaction.submission.count({ where: { id } })) > 0) return undefined;
    const repeatOf = await findRepeated(transaction, current, place.teamId, scored);
    if (repeatOf) await transaction.charge.delete({ where: { id } });
    await storeSubmission(transaction, current, { ...submission, repeatOf }, scored);
    return { id };
  });
}
