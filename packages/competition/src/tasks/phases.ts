import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "@stancebench/core/errors";
import { PARTS, type Part } from "@stancebench/core/item";
import type { Subtask, Task } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { db, type Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { NotFound, Unavailable } from "../errors";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import type { PhaseView } from "../views/task";
import { isPublished, type Sight, type Subject, visibility } from "../visibility";
import { findTask, noSuchTask } from "./access";
import { SPLIT_SUBJECT, SPLITS } from "./splits";

const LOADING_PATIENCE_MS = 60_000;

/** A phase of a task that is ready, with all that scoring and visibility need. */
export interface Phase extends Required<Subject> {
  id: string;
  slug: string;
  title: string;
  splitName: string;
  /** As its split has it. */
  revealed: boolean;
  opensAt: Date | null;
  closesAt: Date | null;
  revision: number;
  finalRevision: number;
  dailyLimit: number | null;
  totalLimit: number | null;
  finalLimit: number | null;
  acceptsModels: boolean;
  withholdsItems: boolean;
  task: Task;
  registration: "open" | "approved";
  termsDigest: string | null;
  goldId: string;
  /** The part that is being looked at, where the split has parts. */
  part?: Part;
  /** Of `part`. */
  signature: string;
  signatures: Signatures;
}

/** As a gold version has them. */
export interface Signatures {
  signature: string | null;
  privateSignature: string | null;
}

export function signatureFor({ signature, privateSignature }: Signatures, part: Part | undefined): string {
  return (part === "private" ? privateSignature : signature)!;
}

/** Results are the private part's once they are published. Only a viewer who may see analysis may be given that part. */
export function inPart(phase: Phase, wanted?: Part): Phase {
  const part = phase.parts ? (wanted ?? (isPublished(phase) ? "private" : "public")) : undefined;
  return { ...phase, part, signature: signatureFor(phase.signatures, part) };
}

export function everyPart(phase: Phase): Phase[] {
  return phase.parts ? PARTS.map((part) => inPart(phase, part)) : [phase];
}

export function visibleParts(phase: Phase, { analysis }: Sight): Phase[] {
  return everyPart(phase).filter(({ part }) => analysis || part !== "private");
}

/** One statement, so that the signature, the gold and the revision are of one moment. */
async function selectPhases(condition: Prisma.Sql, client: Transaction = db()): Promise<Phase[]> {
  const phases = await client.$queryRaw<Phase[]>`
    SELECT p.id, p.slug, p.title, p."splitName", p."opensAt", p."closesAt", p.board::text, p."frozenAt", p."publishedAt",
           p.revision, p."finalRevision", p."dailyLimit", p."totalLimit", p."finalLimit", p."acceptsModels",
           p."withholdsItems", t.definition AS task, t.registration::text, ${SPLIT_SUBJECT},
           encode(sha256(convert_to(t.terms, 'UTF8')), 'hex') AS "termsDigest",
           json_build_object('signature', g.signature, 'privateSignature', g."privateSignature") AS signatures
    FROM ${SPLITS} JOIN "Phase" p ON p."taskId" = s."taskId" AND p."splitName" = s.name
    WHERE t.state = 'ready' AND ${condition}
    ORDER BY t.position, p.position`;
  return phases.map((phase) => inPart(phase));
}

export function allPhases(): Promise<Phase[]> {
  return selectPhases(Prisma.sql`true`);
}

export function phasesOf(taskId: string, client?: Transaction): Promise<Phase[]> {
  return selectPhases(Prisma.sql`t.id = ${taskId}`, client);
}

export async function phaseById(id: string, client?: Transaction): Promise<Phase | undefined> {
  return (await selectPhases(Prisma.sql`p.id = ${id}`, client))[0];
}

export async function findPhase(
  viewer: Viewer,
  { task, phase, part }: PhaseAddress & { part?: Part },
): Promise<Phase | undefined> {
  const [found] = await selectPhases(Prisma.sql`t.id = ${task} AND p.slug = ${phase}`);
  if (!found) return undefined;
  const sight = visibility(viewer, found);
  const chosen = inPart(found, part);
  return (chosen.part === "private" ? sight.analysis : sight.task) ? chosen : undefined;
}

export async function findAnalysedPhase(
  viewer: Viewer,
  address: PhaseAddress & { part?: Part },
): Promise<Phase | undefined> {
  const phase = await findPhase(viewer, address);
  return phase && visibility(viewer, phase).analysis ? phase : undefined;
}

/** Waits for a task that is still loading, and says why if there is none to be had. */
export async function requireReadyTask(viewer: Viewer, taskId: string): Promise<void> {
  for (const deadline = Date.now() + LOADING_PATIENCE_MS; Date.now() < deadline; await sleep(200)) {
    const task = await findTask(viewer, taskId);
    if (!task) throw noSuchTask(taskId);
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
  return choosePhase(await phasesOf(address.task), address);
}

export function choosePhase(phases: Phase[], address: PhaseAddress): Phase {
  const named = phases.find(({ slug }) => slug === address.phase);
  if (named) return named;
  const slugs = phases.map(({ slug }) => slug);
  throw new NotFound(`${address.task} has no phase "${address.phase}". Choose ${listed(slugs, "or")}.`);
}

export function phaseState({ opensAt, closesAt }: Pick<Phase, "opensAt" | "closesAt">, at: Date): PhaseView["state"] {
  if (opensAt && at < opensAt) return "upcoming";
  return closesAt && at > closesAt ? "closed" : "open";
}

export function chooseSubtask(task: Task, id: string | undefined): Subtask {
  const subtask = id ? task.subtasks.find((candidate) => candidate.id === id) : task.subtasks[0];
  if (subtask) return subtask;
  const ids = task.subtasks.map((candidate) => candidate.id);
  throw new UsageError(`${task.id} has no subtask "${id}". Choose ${listed(ids, "or")}.`);
}
