import { db } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import { ranksAreFinal } from "../submissions/held";
import type { Viewer } from "../viewer";
import type { JobList, JobLog, JobView, Lane, ModelRequest, ReferenceRequest } from "../views/job";
import { isUnfinished } from "../views/job";
import { type PageQuery, pageFrom } from "../views/paging";
import { visibility } from "../visibility";
import { servingSlots } from "./runners";

const SHOWN_LINES = 1_000;

const reading = {
  omit: { result: true, checkpoint: true },
  include: {
    task: { select: { builtIn: true, draft: true } },
    phase: { select: { slug: true, publishedAt: true } },
    team: { select: { name: true } },
    runner: { select: { name: true } },
  },
} satisfies Prisma.JobDefaultArgs;

type Row = Prisma.JobGetPayload<typeof reading>;
type TaskFacts = Row["task"];

export function jobPath(id: string): string {
  return `/jobs/${id}`;
}

function organisesTask(viewer: Viewer, taskId: string, task: TaskFacts): boolean {
  return visibility(viewer, { taskId, ...task }).console;
}

/** A model's job is seen by those who would see its file, and a reference run by the organisers. */
function maySee(viewer: Viewer, { taskId, teamId, task }: Pick<Row, "taskId" | "teamId" | "task">): boolean {
  return visibility(viewer, { taskId, ...task }, teamId ? { id: teamId, kind: "team" } : undefined).files;
}

async function queueOf({ lane, createdAt }: Row): Promise<JobView["queue"]> {
  const [ahead, runners] = await Promise.all([
    db().job.count({ where: { state: "queued", lane, createdAt: { lt: createdAt } } }),
    servingSlots(),
  ]);
  const suitable = runners.filter((slots) => slots.some(({ lanes }) => lanes.includes(lane as Lane)));
  return { position: ahead + 1, runners: suitable.length, needsGpu: lane === "gpu-training" };
}

async function viewOf(viewer: Viewer, row: Row): Promise<JobView> {
  const { id, kind, title, state, cause, step } = row;
  const organising = organisesTask(viewer, row.taskId, row.task);
  const tooLate = row.phase !== null && ranksAreFinal({ ...row.task, ...row.phase });
  return {
    id,
    url: jobPath(id),
    kind,
    title,
    task: row.taskId,
    phase: row.phase?.slug,
    team: row.team?.name,
    state,
    queue: state === "queued" ? await queueOf(row) : undefined,
    progress: step ? { step, percent: row.percent ?? undefined } : undefined,
    attempts: row.attempt,
    device: row.device ?? undefined,
    runner: organising ? row.runner?.name : undefined,
    failure: cause ? { cause, message: row.error! } : undefined,
    submissions: row.submissions,
    ...(kind === "model" ? { model: row.request as ModelRequest } : { reference: row.request as ReferenceRequest }),
    createdAt: row.createdAt.toISOString(),
    startedAt: row.startedAt?.toISOString(),
    finishedAt: row.finishedAt?.toISOString(),
    canCancel: isUnfinished(row),
    // A retry keeps the first time of arrival, so a team gets one only where the fault was the site's.
    canRetry: !tooLate && (cause === "site" || (cause === "limit" && organising)),
  };
}

async function visibleRow(viewer: Viewer, id: string): Promise<Row | undefined> {
  const row = await db().job.findUnique({ where: { id }, ...reading });
  return row && maySee(viewer, row) ? row : undefined;
}

export async function getJob(viewer: Viewer, id: string): Promise<JobView | undefined> {
  const row = await visibleRow(viewer, id);
  return row && viewOf(viewer, row);
}

/** The last lines. All that the job's process printed is for the organisers alone. */
export async function getJobLog(viewer: Viewer, id: string): Promise<JobLog | undefined> {
  const row = await visibleRow(viewer, id);
  if (!row) return undefined;
  const lines = await db().jobLine.findMany({
    where: { jobId: id, forTeam: organisesTask(viewer, row.taskId, row.task) ? undefined : true },
    orderBy: { id: "desc" },
    take: SHOWN_LINES,
  });
  return { lines: lines.reverse().map(({ at, text, forTeam }) => ({ at: at.toISOString(), text, forTeam })) };
}

/** The jobs of the viewer's teams and of the tasks that the viewer organises, newest first. */
export async function listJobs(
  viewer: Viewer,
  query: PageQuery & { task?: string; kind?: JobView["kind"] } = {},
): Promise<JobList> {
  const tasks = await db().task.findMany({
    where: { id: query.task },
    select: { id: true, builtIn: true, draft: true },
  });
  const visible = tasks.map(({ id: taskId, ...task }): Prisma.JobWhereInput => {
    if (organisesTask(viewer, taskId, task)) return { taskId };
    const teams = viewer.teams.filter(({ id }) => maySee(viewer, { taskId, teamId: id, task }));
    return { taskId, teamId: { in: teams.map(({ id }) => id) } };
  });
  const where = { kind: query.kind, OR: visible };
  const { rows, ...paging } = await pageFrom(query, db().job.count({ where }), (range) =>
    db().job.findMany({ where, ...reading, orderBy: [{ createdAt: "desc" }, { id: "asc" }], ...range }),
  );
  return { ...paging, jobs: await Promise.all(rows.map((row) => viewOf(viewer, row))) };
}
