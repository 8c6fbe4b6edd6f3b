import type { Part } from "@stancebench/core/item";
import type { Problem } from "@stancebench/core/problem";
import { db } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import type { ReadOptions } from "@stancebench/formats/options";
import { finalSubtasks } from "../entries/final-submissions";
import { findOrganisedTask } from "../tasks/access";
import { allPhases, inPart, type Phase, phaseById, phasesOf } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import { type PageQuery, pageFrom } from "../views/paging";
import type { History, SubmissionView, UploadsQuery } from "../views/submission";
import type { Download } from "../views/task";
import { visibility } from "../visibility";
import { type StoredReport, type StoredSubmission, submissionView } from "./view";

const include = {
  team: { select: { id: true, kind: true, name: true } },
  upload: { select: { size: true } },
  finalChoice: { select: { submissionId: true } },
  scores: { select: { signature: true, subtask: true, values: true, intervals: true, details: true } },
} satisfies Prisma.SubmissionInclude;

type Row = Prisma.SubmissionGetPayload<{ include: typeof include }>;

function reportsOf({ task }: Phase, { scores }: Row): Map<string, StoredReport> {
  const inOrder = task.subtasks.flatMap(({ id }) => scores.filter(({ subtask }) => subtask === id));
  const reports = [...new Set(scores.map(({ signature }) => signature))].map((signature) => {
    const own = inOrder.filter((score) => score.signature === signature);
    const bySubtask = <T>(column: "values" | "intervals" | "details"): Record<string, T> =>
      Object.fromEntries(own.map((score) => [score.subtask, score[column] as T]));
    const report: StoredReport = {
      scores: bySubtask("values"),
      intervals: bySubtask("intervals"),
      details: bySubtask("details"),
    };
    return [signature, report] as const;
  });
  return new Map(reports);
}

function storedOf(phase: Phase, row: Row, finals: Map<string, string[]>): StoredSubmission {
  const by = row.withdrawnByOrganiser ? "organiser" : "team";
  return {
    ...row,
    size: row.upload.size,
    options: row.options as ReadOptions,
    description: row.description ?? undefined,
    run: (row.run as object | null) ?? undefined,
    warnings: row.warnings as Problem[],
    reports: reportsOf(phase, row),
    repeatOf: row.repeatOf ?? undefined,
    withdrawn: row.withdrawnAt
      ? { at: row.withdrawnAt.toISOString(), by, reason: row.withdrawalReason ?? undefined }
      : undefined,
    chosen: row.finalChoice !== null,
    finalIn: finals.get(row.id),
  };
}

function replacedGold({ taskId, splitName }: Phase, since: Date): Promise<StoredSubmission["replaced"]> {
  return db().$queryRaw`
    SELECT c."appliedAt" AS at, g.signature, g."privateSignature"
    FROM "Correction" c JOIN "GoldVersion" g ON g.id = c."fromGoldId"
    WHERE c."taskId" = ${taskId} AND c."splitName" = ${splitName} AND c."appliedAt" > ${since}
    ORDER BY at DESC`;
}

export async function getSubmission(viewer: Viewer, id: string, part?: Part): Promise<SubmissionView | undefined> {
  const row = await db().submission.findUnique({ where: { id }, include });
  const found = row && (await phaseById(row.phaseId));
  if (!found) return undefined;
  const phase = inPart(found, part);
  if (phase.part === "private" && !visibility(viewer, phase).analysis) return undefined;
  const [finals, replaced] = await Promise.all([
    finalSubtasks(db(), phase, [row.teamId]),
    replacedGold(phase, row.createdAt),
  ]);
  return submissionView(viewer, phase, { ...storedOf(phase, row, finals), replaced });
}

/** The bytes that were sent. */
export async function submissionFile(viewer: Viewer, id: string): Promise<Download | undefined> {
  const file = (await getSubmission(viewer, id))?.file;
  if (!file) return undefined;
  const { upload } = await db().submission.findUniqueOrThrow({ where: { id }, select: { upload: true } });
  return { name: file.name, bytes: upload.bytes };
}

async function history(
  viewer: Viewer,
  phases: Phase[],
  teamId: string | undefined,
  query: PageQuery,
): Promise<History> {
  const where = { teamId, phaseId: { in: phases.map(({ id }) => id) } };
  const { rows, ...paging } = await pageFrom(query, db().submission.count({ where }), (range) =>
    db().submission.findMany({ where, include, orderBy: [{ createdAt: "desc" }, { id: "asc" }], ...range }),
  );
  const finals = new Map<string, string[]>();
  for (const phase of phases) {
    const teamIds = new Set(rows.filter(({ phaseId }) => phaseId === phase.id).map((row) => row.teamId));
    for (const [id, subtasks] of await finalSubtasks(db(), phase, [...teamIds])) finals.set(id, subtasks);
  }
  const submissions = rows.map((row) => {
    const phase = phases.find(({ id }) => id === row.phaseId)!;
    return submissionView(viewer, phase, storedOf(phase, row, finals))!;
  });
  return { ...paging, submissions };
}

/** A team's submissions, newest first, in the phases where the viewer may see its files. */
export async function teamHistory(
  viewer: Viewer,
  teamId: string,
  query: Partial<PhaseAddress> & PageQuery = {},
): Promise<History | undefined> {
  const team = await db().team.findUnique({ where: { id: teamId } });
  if (!team) return undefined;
  const visible = (await allPhases()).filter((phase) => visibility(viewer, phase, team).files);
  if (visible.length === 0) return undefined;
  const chosen = visible.filter(
    ({ taskId, slug }) => (query.task ?? taskId) === taskId && (query.phase ?? slug) === slug,
  );
  return history(viewer, chosen, teamId, query);
}

/** Every team's submissions to a task, newest first, for its organisers. */
export async function taskSubmissions(
  viewer: Viewer,
  taskId: string,
  query: UploadsQuery = {},
): Promise<History | undefined> {
  if (!(await findOrganisedTask(viewer, taskId))) return undefined;
  const phases = (await phasesOf(taskId)).filter(({ slug }) => (query.phase || slug) === slug);
  return history(viewer, phases, query.team || undefined, query);
}
