import type { Subtask } from "@stancebench/core/task";
import { intervalPlot } from "@stancebench/reports/plots/intervals";
import { progressPlot } from "@stancebench/reports/plots/progress";
import type { Drawer } from "@stancebench/reports/plots/svg";
import { boardTable } from "@stancebench/reports/tables/board";
import { renderTable, type TableFormat } from "@stancebench/reports/tables/render";
import type { Table } from "@stancebench/reports/tables/table";
import { chooseSubtask, findAnalysedPhase, findPhase, type Phase } from "../tasks/phases";
import { inUtc } from "../typed-text";
import type { Viewer } from "../viewer";
import type { BoardAddress, ProgressPoint } from "../views/board";
import { type Sight, shownSignature, visibility } from "../visibility";
import { rankedBoard } from "./ranked";

function titleOf({ task, title, part }: Phase, subtask: { title: string }): string {
  return `${task.title}: ${subtask.title} (${title}${part ? `, ${part} part` : ""})`;
}

/** Every ranked row that the viewer may see. */
export async function tableOfBoard(phase: Phase, subtask: Subtask, sight: Sight): Promise<Table> {
  const { entries } = await rankedBoard(phase, subtask, sight);
  const rows = entries.map((entry) => {
    const name = entry.kind === "reference" ? `${entry.team} (reference)` : entry.team;
    return { ...entry, name, reported: entry.kind === "reported" };
  });
  const signature = shownSignature(sight, phase.signature);
  const frozen = sight.board === "frozen" && phase.frozenAt ? `, frozen at ${inUtc(phase.frozenAt)}` : "";
  return boardTable({ title: titleOf(phase, subtask) + frozen, signature, metrics: subtask.metrics, rows });
}

export async function exportBoard(
  viewer: Viewer,
  address: BoardAddress,
  format: TableFormat,
): Promise<string | undefined> {
  const phase = await findPhase(viewer, address);
  if (!phase) return undefined;
  const subtask = chooseSubtask(phase.task, address.subtask);
  return renderTable(await tableOfBoard(phase, subtask, visibility(viewer, phase)), format);
}

/** The intervals of the entries that have predictions, as SVG. */
export async function boardPlot(viewer: Viewer, address: BoardAddress): Promise<Drawer | undefined> {
  const phase = await findAnalysedPhase(viewer, address);
  if (!phase) return undefined;
  const subtask = chooseSubtask(phase.task, address.subtask);
  const metric = subtask.metrics[0]!;
  const { entries, groups } = await rankedBoard(phase, subtask, visibility(viewer, phase));
  const rows = entries
    .filter(({ kind }) => kind !== "reported")
    .map(({ team, scores, intervals, rankRange }) => {
      return { name: team, score: scores[metric.id]!, interval: intervals?.[metric.id], rankRange };
    });
  return (width) => intervalPlot({ title: titleOf(phase, subtask), metric, rows, groups }, width);
}

export async function plotProgress(
  viewer: Viewer,
  address: BoardAddress,
  points: ProgressPoint[],
): Promise<Drawer | undefined> {
  const phase = await findAnalysedPhase(viewer, address);
  if (!phase) return undefined;
  const subtask = chooseSubtask(phase.task, address.subtask);
  return (width) => progressPlot({ title: titleOf(phase, subtask), metric: subtask.metrics[0]!, points }, width);
}
