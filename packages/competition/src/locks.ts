// Locks last until the transaction ends, and hold across site processes. Take a task's before a team's.
import type { Transaction } from "@stancebench/db/client";

/** For an organiser's change. It waits for the uploads that are being stored, and later ones see what it did. */
export async function lockTask(transaction: Transaction, taskId: string): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${taskId}, 0))`;
}

export async function lockTeam(transaction: Transaction, teamId: string): Promise<void> {
  await transaction.$executeRaw`SELECT FROM "Team" WHERE id = ${teamId} FOR NO KEY UPDATE`;
}

/** For a team's change. One team's changes take turns, while different teams' go on side by side. */
export async function lockEntry(transaction: Transaction, taskId: string, teamId: string): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtextextended(${taskId}, 0))`;
  await lockTeam(transaction, teamId);
}
