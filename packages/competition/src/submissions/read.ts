import type { Problem } from "@stancebench/core/problem";
import { db } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import type { ReadOptions } from "@stancebench/formats/options";
import { allPhases, type Phase, phaseById } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import { type PageQuery, pageQuerySchema } from "../views/paging";
import type { History, SubmissionView } from "../views/submission";
import type { Download } from "../views/task";
import { visibility } from "../visibility";
import { submissionView } from "./view";

const include = {
  team: { select: { id: true, kind: true, name: true } },
  upload: { select: { size: true } },
  scores: { select: { signature: true, subtask: true, values: true, intervals: true, details: true } },
} satisfies Prisma.SubmissionInclude;

type Row = Prisma.SubmissionGetPayload<{ include: typeof include }>;

function viewOf(viewer: Viewer, phase: Phase, row: Row): SubmissionView | undefined {
  const current = phase.task.subtasks.flatMap(({ id }) =>
    row.scores.filter(({ subtask, signature }) => subtask === id && signature === phase.signature),
  );
  const bySubtask = <T>(column: "values" | "intervals" | "details"): Record<string, T> =>
    Object.fromEntries(current.map((score) => [score.subtask, score[column] as T]));
  return submissionView(viewer, phase, {
    ...row,
    size: row.upload.size,
    options: row.options as ReadOptions,
    description: row.description ?? undefined,
    run: (row.run as Record<string, unknown> | null) ?? undefined,
    report: {
      warnings: row.warnings as Problem[],
      scores: bySubtask("values"),
      intervals: bySubtask("intervals"),
      details: bySubtask("details"),
    },
  });
}

export async function getSubmission(viewer: Viewer, id: string): Promise<SubmissionView | undefined> {
  const row = await db().submission.findUnique({ where: { id }, include });
  const phase = row && (await phaseById(row.phaseId));
  return phase ? viewOf(viewer, phase, row) : undefined;
}

/** The bytes that were sent. */
export async function submissionFile(viewer: Viewer, id: string): Promise<Download | undefined> {
  const file = (await getSubmission(viewer, id))?.file;
  if (!file) return undefined;
  const { upload } = await db().submission.findUniqueOrThrow({ where: { id }, select: { upload: true } });
  return { name: file.name, bytes: upload.bytes };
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
  const phases = new Map(chosen.map((phase) => [phase.id, phase]));
  const { page, pageSize } = pageQuerySchema.parse(query);
  const where = { teamId, phaseId: { in: [...phases.keys()] } };
  const [total, rows] = await Promise.all([
    db().submission.count({ where }),
    db().submission.findMany({
      where,
      include,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      skip: (page - 1) * pageSize,
      take: pageSize,
    }),
  ]);
  return { page, pageSize, total, submissions: rows.map((row) => viewOf(viewer, phases.get(row.phaseId)!, row)!) };
}
