import { randomUUID } from "node:crypto";
import { Failure } from "@stancebench/core/errors";
import type { Problem } from "@stancebench/core/problem";
import { db } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { TooManyRequests, Unavailable } from "../errors";
import { findTask } from "../tasks/access";
import { findPhase, type Phase, phaseById } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import { pageFrom } from "../views/paging";
import type { RefusalLog, UploadsQuery } from "../views/submission";
import type { Download } from "../views/task";
import { visibility } from "../visibility";
import type { NewSubmission } from "./store";

/** Refused and repeated uploads are free, so they have a limit of their own. It is short, as a deadline may be near. */
export const FREE_UPLOADS_A_MINUTE = 60;
/** Of each team in each phase. */
const KEPT_REFUSALS = 200;
const KEPT_FILES = 3;
const LARGEST_KEPT_FILE = 8 * 2 ** 20;

type Sent = Pick<NewSubmission, "teamId" | "file" | "createdAt">;

export async function requireRoomForAttempt({ id, builtIn }: Phase, teamId: string): Promise<void> {
  if (builtIn) return;
  const since = new Date(Date.now() - 60_000);
  const [{ free }] = await db().$queryRaw<[{ free: number }]>`
    SELECT (
      (SELECT count(*) FROM "Refusal" WHERE "phaseId" = ${id} AND "teamId" = ${teamId} AND "createdAt" > ${since}) +
      (SELECT count("repeatOf") FROM "Submission" WHERE "phaseId" = ${id} AND "teamId" = ${teamId} AND "createdAt" > ${since})
    )::int AS free`;
  if (free < FREE_UPLOADS_A_MINUTE) return;
  throw new TooManyRequests(
    `Your team has sent ${FREE_UPLOADS_A_MINUTE} refused or repeated files in a minute, which is the limit. Try again in a minute.`,
    60,
  );
}

/** A built-in task has no organiser to ask, and keeps nothing of a refused file. */
export async function logRefusal(
  { id: phaseId, builtIn }: Phase,
  { teamId, file, createdAt }: Sent,
  { problems, reason }: { problems: Problem[]; reason?: string },
): Promise<void> {
  if (builtIn) return;
  const size = file.bytes.length;
  const bytes = size > 0 && size <= LARGEST_KEPT_FILE ? (file.bytes as Uint8Array<ArrayBuffer>) : undefined;
  await db().refusal.createMany({
    data: { id: randomUUID(), phaseId, teamId, fileName: file.name, size, bytes, reason, problems, createdAt },
  });
  // Rows that another request is pruning are left to it.
  const after = (kept: number): Prisma.Sql => Prisma.sql`
    SELECT id FROM "Refusal" WHERE id IN (
      SELECT id FROM "Refusal" WHERE "phaseId" = ${phaseId} AND "teamId" = ${teamId} ORDER BY "createdAt" DESC OFFSET ${kept}
    )`;
  await db().$executeRaw`DELETE FROM "Refusal" WHERE id IN (${after(KEPT_REFUSALS)} FOR UPDATE SKIP LOCKED)`;
  await db().$executeRaw`
    UPDATE "Refusal" SET bytes = NULL WHERE id IN (${after(KEPT_FILES)} AND bytes IS NOT NULL FOR UPDATE SKIP LOCKED)`;
}

/** Logs a rule or a limit that `work` says the team has broken, and passes it on. */
export async function loggingRefusal<T>(phase: Phase, sent: Sent, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Failure && !(error instanceof Unavailable)) {
      await logRefusal(phase, sent, { problems: [], reason: error.message });
    }
    throw error;
  }
}

/** For what has no bytes to keep. */
export function sentWithoutFile(teamId: string, name: string): Sent {
  return { teamId, file: { name, bytes: new Uint8Array() }, createdAt: new Date() };
}

/** An upload that was cut off at the size limit, before its team could be read from the form. */
export async function logOversized(viewer: Viewer, address: PhaseAddress, problem: Problem): Promise<void> {
  const phase = await findPhase(viewer, address);
  if (!phase) return;
  const ids = viewer.teams.map(({ id }) => id);
  const entered = await db().registration.findFirst({ where: { taskId: phase.taskId, teamId: { in: ids } } });
  const teamId = ids.length === 1 ? ids[0] : entered?.teamId;
  if (teamId) await logRefusal(phase, sentWithoutFile(teamId, "(too large)"), { problems: [problem] });
}

/** Newest first: every team's for an organiser, and a team's own for its members. */
export async function listRefusals(
  viewer: Viewer,
  taskId: string,
  query: UploadsQuery = {},
): Promise<RefusalLog | undefined> {
  const task = await findTask(viewer, taskId);
  const owner = query.team ? ({ id: query.team, kind: "team" } as const) : undefined;
  if (!task || !visibility(viewer, task, owner).files) return undefined;
  const where = { teamId: owner?.id, phase: { taskId, slug: query.phase || undefined } };
  const include = { team: { select: { name: true } }, phase: { select: { slug: true } } };
  const { rows, ...paging } = await pageFrom(query, db().refusal.count({ where }), (range) =>
    db().refusal.findMany({
      where,
      include,
      omit: { bytes: true },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  const kept = await db().refusal.findMany({
    where: { id: { in: rows.map(({ id }) => id) }, bytes: { not: null } },
    select: { id: true },
  });
  const refusals = rows.map((row) => ({
    id: row.id,
    at: row.createdAt.toISOString(),
    team: row.team.name,
    teamId: row.teamId,
    phase: row.phase.slug,
    fileName: row.fileName,
    bytes: row.size,
    fileUrl: kept.some(({ id }) => id === row.id) ? `/api/v1/refusals/${row.id}/file` : undefined,
    reason: row.reason ?? undefined,
    problems: row.problems as Problem[],
  }));
  return { ...paging, refusals };
}

export async function refusedFile(viewer: Viewer, id: string): Promise<Download | undefined> {
  const refusal = await db().refusal.findUnique({ where: { id }, include: { team: true } });
  const phase = refusal && (await phaseById(refusal.phaseId));
  if (!phase || !refusal.bytes || !visibility(viewer, phase, refusal.team).files) return undefined;
  return { name: refusal.fileName, bytes: refusal.bytes };
}
