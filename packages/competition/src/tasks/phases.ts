import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "@stancebench/core/errors";
import type { Subtask, Task } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { db } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { NotFound, Unavailable } from "../errors";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import type { PhaseView } from "../views/task";
import { type Subject, visibility } from "../visibility";

const LOADING_PATIENCE_MS = 60_000;

/** A phase of a task that is ready, with all that scoring and visibility need. */
export interface Phase extends Required<Subject> {
  id: string;
  slug: string;
  title: string;
  splitName: string;
  opensAt: Date | null;
  closesAt: Date | null;
  frozenAt: Date | null;
  revision: number;
  task: Task;
  goldId: string;
  signature: string;
}

/** One statement, so that the signature, the gold and the revision are of one moment. */
function selectPhases(condition: Prisma.Sql): Promise<Phase[]> {
  return db().$queryRaw<Phase[]>`
    SELECT p.id, p.slug, p.title, p."taskId", p."splitName", p."opensAt", p."closesAt", p.board::text, p."frozenAt",
           p."publishedAt", p.revision, t.definition AS task, t."builtIn", t.draft, s."goldPublic", s."goldId", g.signature
    FROM "Phase" p
    JOIN "Task" t ON t.id = p."taskId"
    JOIN "Split" s ON s."taskId" = p."taskId" AND s.name = p."splitName"
    JOIN "GoldVersion" g ON g.id = s."goldId"
    WHERE t.state = 'ready' AND ${condition}
    ORDER BY t.position, p.position`;
}

export function allPhases(): Promise<Phase[]> {
  return selectPhases(Prisma.sql`true`);
}

export function phasesOf(taskId: string): Promise<Phase[]> {
  return selectPhases(Prisma.sql`t.id = ${taskId}`);
}

export async function phaseById(id: string): Promise<Phase | undefined> {
  return (await selectPhases(Prisma.sql`p.id = ${id}`))[0];
}

export async function findPhase(viewer: Viewer, { task, phase }: PhaseAddress): Promise<Phase | undefined> {
  const [found] = await selectPhases(Prisma.sql`t.id = ${task} AND p.slug = ${phase}`);
  return found && visibility(viewer, found).task ? found : undefined;
}

export async function findAnalysedPhase(viewer: Viewer, address: PhaseAddress): Promise<Phase | undefined> {
  const phase = await findPhase(viewer, address);
  return phase && visibility(viewer, phase).analysis ? phase : undefined;
}

/** Waits for a task that is still loading, and says why if there is none to be had. */
export async function requireReadyTask(viewer: Viewer, taskId: string): Promise<void> {
  for (const deadline = Date.now() + LOADING_PATIENCE_MS; Date.now() < deadline; await sleep(200)) {
    const select = { builtIn: true, draft: true, state: true, unavailable: true };
    const task = await db().task.findUnique({ where: { id: taskId }, select });
    if (!task || !visibility(viewer, { ...task, taskId }).task) {
      throw new NotFound(`This site has no task "${taskId}". /api/v1/tasks lists those it has.`);
    }
    if (task.state === "unavailable") throw new Unavailable(`This site lacks ${taskId}'s data. ${task.unavailable}`);
    if (task.state === "ready") return;
  }
  throw new Unavailable(`This site is still loading ${taskId}. Try again in a minute.`);
}

/** Like `findPhase`, for a caller who needs to be told what is wrong with the address. */
export async function requirePhase(viewer: Viewer, address: PhaseAddress): Promise<Phase> {
  const found = await findPhase(viewer, address);
  if (found) return found;
  await requireReadyTask(viewer, address.task);
  const phases = await phasesOf(address.task);
  const loaded = phases.find(({ slug }) => slug === address.phase);
  if (loaded) return loaded;
  const slugs = phases.map(({ slug }) => slug);
  throw new NotFound(`${address.task} has no phase "${address.phase}". Choose ${listed(slugs, "or")}.`);
}

export function phaseState({ opensAt, closesAt }: Phase, at: Date): PhaseView["state"] {
  if (opensAt && at < opensAt) return "upcoming";
  return closesAt && at > closesAt ? "closed" : "open";
}

export function chooseSubtask(task: Task, id: string | undefined): Subtask {
  const subtask = id ? task.subtasks.find((candidate) => candidate.id === id) : task.subtasks[0];
  if (subtask) return subtask;
  const ids = task.subtasks.map((candidate) => candidate.id);
  throw new UsageError(`${task.id} has no subtask "${id}". Choose ${listed(ids, "or")}.`);
}
