import { db } from "@stancebench/db/client";
import type { Correction } from "@stancebench/db/generated/client";
import { findOrganisedTask } from "../tasks/access";
import type { Viewer } from "../viewer";
import type { CorrectionView, LabelChange, Move } from "../views/correction";

const SHOWN_CHANGES = 1_000;

export async function correctionView(row: Correction, signature: string | null | undefined): Promise<CorrectionView> {
  const { taskId, splitName, appliedAt, dropped } = row;
  const where = { phase: { taskId, splitName }, createdAt: { lte: appliedAt ?? undefined } };
  const total = await db().submission.count({ where });
  const scored = (): Promise<number> =>
    db().submission.count({ where: { ...where, scores: { some: { signature: signature ?? "" } } } });
  const changes = row.changes as LabelChange[];
  return {
    id: row.id,
    split: splitName,
    reason: row.reason,
    state: row.state,
    startedAt: row.createdAt.toISOString(),
    appliedAt: appliedAt?.toISOString(),
    done: appliedAt ? total : (await scored()) + dropped.length,
    total,
    dropped: dropped.length,
    changed: changes.length,
    changes: changes.slice(0, SHOWN_CHANGES),
    warnings: [],
    moves: row.moves as Move[],
  };
}

/** Newest first. */
export async function listCorrections(viewer: Viewer, taskId: string): Promise<CorrectionView[] | undefined> {
  if (!(await findOrganisedTask(viewer, taskId))) return undefined;
  const rows = await db().correction.findMany({ where: { taskId }, orderBy: { createdAt: "desc" } });
  const versions = await db().goldVersion.findMany({ where: { taskId }, select: { id: true, signature: true } });
  return Promise.all(rows.map((row) => correctionView(row, versions.find(({ id }) => id === row.toGoldId)?.signature)));
}
