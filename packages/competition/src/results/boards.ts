import type { Subtask } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import { rankedBoard } from "../boards/ranked";
import { systemOf } from "../entries/system";
import { type Phase, phasesOf, visibleParts } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { Entry } from "../views/board";
import type { Results } from "../views/results";
import { isPublished, type Sight, shownSignature, visibility } from "../visibility";

export interface VisibleBoard {
  /** In the board's part. */
  phase: Phase;
  subtask: Subtask;
  sight: Sight;
  signature: string;
  entries: Entry[];
}

/** Every board of a task that the viewer may see: the last phase first, and its private part before its public one. */
export async function visibleBoards(viewer: Viewer, taskId: string): Promise<VisibleBoard[]> {
  const boards: VisibleBoard[] = [];
  for (const whole of (await phasesOf(taskId)).toReversed()) {
    const sight = visibility(viewer, whole);
    if (sight.board === "blind") continue;
    for (const phase of visibleParts(whole, sight).toReversed()) {
      for (const subtask of phase.task.subtasks) {
        const { entries } = await rankedBoard(phase, subtask, sight);
        boards.push({ phase, subtask, sight, signature: shownSignature(sight, phase.signature), entries });
      }
    }
  }
  return boards;
}

/** A team's description of its system is its own business until a board with the team on it is published. */
export async function visibleSystems(taskId: string, boards: VisibleBoard[]): Promise<Results["systems"]> {
  const open = boards.filter(({ phase, sight }) => sight.console || isPublished(phase));
  const shown = new Set(open.flatMap(({ entries }) => entries.map(({ teamId }) => teamId)));
  const rows =
    shown.size === 0
      ? []
      : await db().registration.findMany({
          where: { taskId },
          include: { team: true },
          orderBy: { team: { nameKey: "asc" } },
        });
  return rows
    .filter(({ teamId }) => shown.has(teamId))
    .map((row) => ({ teamId: row.teamId, team: row.team.name, ...systemOf(row) }))
    .filter(({ name, description, paperUrl, codeUrl }) => name || description || paperUrl || codeUrl);
}
