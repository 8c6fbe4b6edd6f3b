import { isLowerBetter } from "@stancebench/core/metrics/definition";
import { csvLines } from "@stancebench/reports/tables/csv";
import { findTask } from "../tasks/access";
import type { Viewer } from "../viewer";
import type { Results } from "../views/results";
import type { Download } from "../views/task";
import { isPublished } from "../visibility";
import { type VisibleBoard, visibleBoards, visibleSystems } from "./boards";

export async function finalResults(viewer: Viewer, taskId: string): Promise<Results | undefined> {
  if (!(await findTask(viewer, taskId))) return undefined;
  const deciding = (await visibleBoards(viewer, taskId)).filter(
    ({ phase }) => isPublished(phase) && phase.part !== "public",
  );
  const boards = deciding.map(({ phase, subtask, signature, entries }) => ({
    phase: phase.slug,
    phaseTitle: phase.title,
    subtask: subtask.id,
    subtaskTitle: subtask.title,
    part: phase.part,
    signature,
    metrics: subtask.metrics.map((metric) => ({
      id: metric.id,
      title: metric.title,
      lowerIsBetter: isLowerBetter(metric),
    })),
    entries,
  }));
  return { boards, systems: await visibleSystems(taskId, deciding) };
}

/** A row for each entry of each board, with a column for each metric and its interval. */
export function resultsTable(boards: VisibleBoard[], systems: Results["systems"]): string {
  const metrics = [...new Set(boards.flatMap(({ subtask }) => subtask.metrics.map(({ id }) => id)))];
  const byTeam = new Map(systems.map((system) => [system.teamId, system]));
  const rows = boards.flatMap(({ phase, subtask, signature, entries }) =>
    entries.map((entry) => {
      const system = byTeam.get(entry.teamId ?? "");
      return [
        ...[
          phase.slug,
          subtask.id,
          phase.part,
          entry.rank,
          entry.rankRange?.[0],
          entry.rankRange?.[1],
          entry.team,
          entry.kind,
        ],
        ...metrics.flatMap((id) => [entry.scores[id], entry.intervals?.[id]?.[0], entry.intervals?.[id]?.[1]]),
        ...[
          entry.submissionId,
          entry.submittedAt,
          system?.name,
          system?.description,
          system?.paperUrl,
          system?.codeUrl,
          signature,
        ],
      ];
    }),
  );
  const header = [
    ...["phase", "subtask", "part", "rank", "rank_from", "rank_to", "team", "kind"],
    ...metrics.flatMap((id) => [id, `${id}_low`, `${id}_high`]),
    ...["submission", "submitted_at", "system", "description", "paper", "code", "signature"],
  ];
  return csvLines([header, ...rows]);
}

/** Every board that the viewer may see, as one table. */
export async function resultsCsv(viewer: Viewer, taskId: string): Promise<Download | undefined> {
  if (!(await findTask(viewer, taskId))) return undefined;
  const boards = await visibleBoards(viewer, taskId);
  return {
    name: `${taskId}-results.csv`,
    bytes: Buffer.from(resultsTable(boards, await visibleSystems(taskId, boards))),
  };
}
