import type { Problem } from "@stancebench/core/problem";
import { counted, formatCount } from "@stancebench/core/wording";
import { indexIds, type TaskSplit } from "./expectation";
import { groupOfPath, idsByFile, type LabelLines } from "./line-files";

/** What an upload shows of the split that it was made for. */
export interface Evidence {
  ids: ReadonlySet<string>;
  lineFiles(split: TaskSplit): LabelLines[];
}

/** How many of an upload's items belong to a split. Only released ids count, scored or not, so no secret is used. */
function itemsFitting(evidence: Evidence, split: TaskSplit): { fitting: number; all: number } {
  const groups = idsByFile(split);
  const files = evidence.ids.size > 0 ? [] : evidence.lineFiles(split);
  const lines = (kept: LabelLines[]): number => kept.reduce((sum, { labels }) => sum + labels.length, 0);
  const whole = files.filter(
    ({ file, labels }) => groups.get(groupOfPath(file, groups.keys())!)?.length === labels.length,
  );
  const indexes = Object.values(split.gold.subtasks).map((gold) => indexIds(gold));
  let released = 0;
  for (const id of evidence.ids)
    if (indexes.some(({ positions, ignoredIds }) => positions.has(id) || ignoredIds.has(id))) released++;
  return { fitting: released + lines(whole), all: evidence.ids.size + lines(files) };
}

/** The other split or task that a refused upload was made for, which then explains all its other problems. */
export async function findMisfit(
  evidence: Evidence,
  here: TaskSplit,
  elsewhere: () => Promise<TaskSplit[]>,
): Promise<Problem | undefined> {
  const own = itemsFitting(evidence, here);
  if (own.fitting * 2 > own.all) return undefined;
  const fits = (await elsewhere()).map((split) => ({ split, ...itemsFitting(evidence, split) }));
  const best = fits.filter(({ fitting, all }) => fitting * 2 > all).sort((a, b) => b.fitting - a.fitting)[0];
  if (!best) return undefined;
  const { task, gold } = best.split;
  const sameTask = task.id === here.task.id;
  const place = sameTask
    ? `the ${gold.split} split, not ${here.gold.split}`
    : `${task.id} (${gold.split} split), not ${here.task.id}`;
  return {
    code: sameTask ? "wrong-split" : "wrong-task",
    message:
      `This file is for ${place}: ${formatCount(best.fitting)} of its ${counted(best.all, "item")} belong there.` +
      ` Score it there, or send your predictions for the ${here.gold.split} split of ${here.task.id}.`,
  };
}
