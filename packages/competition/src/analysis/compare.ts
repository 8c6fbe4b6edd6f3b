import { disagreements } from "@stancebench/core/analysis/items";
import { UsageError } from "@stancebench/core/errors";
import type { Part } from "@stancebench/core/item";
import { compareSystems } from "@stancebench/core/statistics/compare";
import type { Comparison } from "@stancebench/core/statistics/models";
import { memo } from "../memo";
import { chooseSubtask } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { ComparedItems } from "../views/analysis";
import type { PageQuery } from "../views/paging";
import { firstShared, type OpenSubmission, openSubmission } from "./open-submission";
import { pageWithTexts } from "./texts";

/** The work grows with the number of pairs, and is done inside the request. */
export const MAX_COMPARED_ON_SITE = 6;

const comparisons = memo<Comparison>(64);

async function openAll(viewer: Viewer, ids: readonly string[], part?: Part): Promise<OpenSubmission[] | undefined> {
  if (ids.length < 2 || ids.length > MAX_COMPARED_ON_SITE) {
    throw new UsageError(
      `The site compares 2 to ${MAX_COMPARED_ON_SITE} submissions, not ${ids.length}. \`stancebench compare\` takes more.`,
    );
  }
  const all = (await Promise.all(ids.map((id) => openSubmission(viewer, id, part)))).filter(
    (open) => open !== undefined,
  );
  if (all.length < ids.length) return undefined;
  if (all.some(({ phase }) => phase.signature !== all[0]!.phase.signature)) {
    throw new UsageError("These submissions were scored on different data. Choose them from one task and phase.");
  }
  return all;
}

/** The team's name, numbered where a team is compared with itself. */
function nameAt(all: OpenSubmission[], position: number): string {
  const { team } = all[position]!;
  return all.some((other, at) => at !== position && other.team === team) ? `${team} (${position + 1})` : team;
}

/** `beforeWork` is told of a comparison that is not cached, and can refuse it by throwing. */
export async function compareSubmissions(
  viewer: Viewer,
  ids: readonly string[],
  beforeWork?: (pairs: number) => Promise<void>,
  part?: Part,
): Promise<Comparison | undefined> {
  const all = await openAll(viewer, ids, part);
  if (!all) return undefined;
  const { phase, gold } = all[0]!;
  const systems = all.map(({ predictions }, position) => ({ name: nameAt(all, position), predictions }));
  return comparisons([phase.goldId, phase.part, ...ids].join(), async () => {
    await beforeWork?.((ids.length * (ids.length - 1)) / 2);
    return compareSystems(phase.task, gold, systems);
  });
}

/** The items that one of two submissions alone gets right. */
export async function comparedItems(
  viewer: Viewer,
  ids: readonly string[],
  query: { subtask?: string; part?: Part; side: "a" | "b" } & PageQuery,
): Promise<ComparedItems | undefined> {
  if (ids.length !== 2) throw new UsageError("Items are compared between exactly two submissions.");
  const all = await openAll(viewer, ids, query.part);
  if (!all) return undefined;
  const { phase, gold } = all[0]!;
  const subtask = chooseSubtask(phase.task, query.subtask || firstShared(all));
  const [a, b] = all.map(({ predictions }) => predictions[subtask.id]);
  if (!a || !b) return undefined;
  return pageWithTexts(viewer, phase, disagreements(subtask, gold.subtasks[subtask.id]!, a, b)[query.side], query);
}
