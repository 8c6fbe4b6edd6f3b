import type { Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import type { Viewer } from "../viewer";
import type { PhaseView, TaskView } from "../views/task";
import { visibility } from "../visibility";
import { canReadItems } from "./access";
import { allPhases, type Phase, phaseState, phasesOf } from "./phases";
import { type Split, splitsOf } from "./splits";

function phaseView(viewer: Viewer, phase: Phase): PhaseView {
  return {
    id: phase.slug,
    title: phase.title,
    split: phase.splitName,
    state: phaseState(phase, new Date()),
    opensAt: phase.opensAt?.toISOString(),
    closesAt: phase.closesAt?.toISOString(),
    board: phase.board,
    frozenAt: phase.frozenAt?.toISOString(),
    publishedAt: phase.publishedAt?.toISOString(),
    parts: phase.parts,
    dailyLimit: phase.dailyLimit ?? undefined,
    totalLimit: phase.totalLimit ?? undefined,
    finalLimit: phase.finalLimit ?? undefined,
    acceptsModels: phase.acceptsModels,
    withholdsItems: phase.withholdsItems,
    goldPublic: phase.goldPublic,
    analysis: visibility(viewer, phase).analysis,
  };
}

async function splitView(viewer: Viewer, split: Split): Promise<TaskView["data"][number]> {
  const url = `/api/v1/tasks/${split.taskId}/splits/${split.name}`;
  return {
    id: split.name,
    items: split.itemCount,
    goldPublic: split.goldPublic,
    available: await canReadItems(viewer, split),
    dataUrl: `${url}/data`,
    exampleUrl: `${url}/example`,
  };
}

async function taskViews(viewer: Viewer, id?: string): Promise<TaskView[]> {
  const [rows, phases, splits] = await Promise.all([
    db().task.findMany({
      where: { id },
      orderBy: [{ builtIn: "asc" }, { position: "asc" }],
      omit: { published: true },
    }),
    id === undefined ? allPhases() : phasesOf(id),
    splitsOf(id),
  ]);
  const views = rows.map(async (row): Promise<TaskView | undefined> => {
    const sight = visibility(viewer, { ...row, taskId: row.id });
    if (!sight.task) return undefined;
    const task = row.definition as Task;
    const own = phases.filter(({ taskId }) => taskId === row.id);
    // The task may have become ready between the reads.
    const state = row.state === "ready" && own.length === 0 ? "loading" : row.state;
    const data = task.splits.flatMap((name) =>
      splits.filter((split) => split.taskId === row.id && split.name === name),
    );
    return {
      ...task,
      state,
      unavailable: row.unavailable ?? undefined,
      builtIn: row.builtIn,
      draft: row.draft,
      organising: sight.console,
      registration: row.registration,
      terms: row.terms ?? undefined,
      maxTeamSize: row.maxTeamSize ?? undefined,
      phases: state === "ready" ? own.map((phase) => phaseView(viewer, phase)) : [],
      data: state === "ready" ? await Promise.all(data.map((split) => splitView(viewer, split))) : [],
      teams: await db().registration.count({ where: { taskId: row.id, status: "approved", team: { kind: "team" } } }),
    };
  });
  return (await Promise.all(views)).filter((view) => view !== undefined);
}

export function listTasks(viewer: Viewer): Promise<TaskView[]> {
  return taskViews(viewer);
}

export async function getTask(viewer: Viewer, id: string): Promise<TaskView | undefined> {
  return (await taskViews(viewer, id))[0];
}

export async function canScore(): Promise<boolean> {
  return (await db().task.count({ where: { state: "ready" } })) > 0;
}
