import { analyseSubtask } from "@stancebench/core/analysis/analyse";
import { itemsInCell } from "@stancebench/core/analysis/items";
import type { SubtaskAnalysis } from "@stancebench/core/analysis/models";
import type { Part } from "@stancebench/core/item";
import { memo } from "../memo";
import { chooseSubtask } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { CellItems } from "../views/analysis";
import type { PageQuery } from "../views/paging";
import { firstShared, openSubmission } from "./open-submission";
import { pageWithTexts } from "./texts";

const analyses = memo<SubtaskAnalysis>(256);

export async function analyseSubmission(
  viewer: Viewer,
  id: string,
  subtaskId?: string,
  part?: Part,
): Promise<SubtaskAnalysis | undefined> {
  const open = await openSubmission(viewer, id, part);
  if (!open) return undefined;
  const { task, goldId } = open.phase;
  const subtask = chooseSubtask(task, subtaskId || firstShared([open]));
  const predictions = open.predictions[subtask.id];
  if (!predictions) return undefined;
  return analyses([id, goldId, open.phase.part, subtask.id].join(), async () =>
    analyseSubtask(task, subtask, open.gold.subtasks[subtask.id]!, predictions),
  );
}

/** The items of one cell of the confusion matrix. With a label left out, the mistakes along that row or column. */
export async function submissionItems(
  viewer: Viewer,
  id: string,
  query: { subtask?: string; part?: Part; gold?: string; predicted?: string } & PageQuery,
): Promise<CellItems | undefined> {
  const open = await openSubmission(viewer, id, query.part);
  if (!open) return undefined;
  const subtask = chooseSubtask(open.phase.task, query.subtask || firstShared([open]));
  const predictions = open.predictions[subtask.id];
  if (!predictions) return undefined;
  const choices = (label: string | undefined): string[] => (label ? [label] : subtask.labels);
  const items = choices(query.gold)
    .flatMap((gold) => choices(query.predicted).map((predicted) => ({ gold, predicted })))
    .filter(({ gold, predicted }) => gold !== predicted || (query.gold && query.predicted))
    .flatMap((cell) => itemsInCell(subtask, open.gold.subtasks[subtask.id]!, predictions, cell));
  return pageWithTexts(viewer, open.phase, items, query);
}
