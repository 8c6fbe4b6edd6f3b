import type { Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import type { Viewer } from "../viewer";
import type { PhaseView, TaskView } from "../views/task";
import { visibility } from "../visibility";
import { allPhases, type Phase, phaseState, phasesOf } from "./phases";

function phaseView(viewer: Viewer, phase: Phase): PhaseView {
  return {
    id: phase.slug,
    title: phase.title,
    split: phase.splitName,
    state: phaseState(phase, new Date()),
    opensAt: phase.opensAt?.toISOString(),
    closesAt: phase.closesAt?.toISOString(),
    goldPublic: phase.goldPublic,
    analysis: visibility(viewer, phase).analysis,
  };
}

async function taskViews(viewer: Viewer, id?: string): Promise<TaskView[]> {
  const [rows, phases] = await Promise.all([
    db().task.findMany({
      where: { id },
      orderBy: [{ builtIn: "asc" }, { position: "asc" }],
      omit: { published: true },
      include: {
        splits: { select: { name: true, goldPublic: true, gold: { select: { itemCount: true } } } },
        _count: { select: { registrations: { where: { status: "approved", team: { kind: "team" } } } } },
      },
    }),
    id === undefined ? allPhases() : phasesOf(id),
  ]);
  return rows
    .filter((row) => visibility(viewer, { ...row, taskId: row.id }).task)
    .map((row) => {
      const task = row.definition as Task;
      const own = phases.filter(({ taskId }) => taskId === row.id);
      // The task may have become ready between the two reads.
      const state = row.state === "ready" && own.length === 0 ? "loading" : row.state;
      const splits = task.splits.flatMap((name) => row.splits.filter((split) => split.name === name));
      const data = splits.map(({ name, goldPublic, gold }) => {
        const url = `/api/v1/tasks/${task.id}/splits/${name}`;
        return { id: name, items: gold.itemCount, goldPublic, dataUrl: `${url}/data`, exampleUrl: `${url}/example` };
      });
      return {
        ...task,
        state,
        unavailable: row.unavailable ?? undefined,
        phases: state === "ready" ? own.map((phase) => phaseView(viewer, phase)) : [],
        data: state === "ready" ? data : [],
        teams: row._count.registrations,
      };
    });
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
