import { UsageError } from "@stancebench/core/errors";
import { isLowerBetter } from "@stancebench/core/metrics/definition";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { chooseSubtask, findPhase, visibleParts } from "../tasks/phases";
import { nameKey } from "../teams/names";
import type { Viewer } from "../viewer";
import type { Board, BoardAddress, BoardQuery, Entry } from "../views/board";
import { pageOf } from "../views/paging";
import { isPublished, shownSignature, visibility } from "../visibility";
import { rankedBoard } from "./ranked";
import { countsFinals } from "./standings";

interface Sorting {
  value(entry: Entry): number | string | undefined;
  usual: Board["order"];
}

function sortingBy(sort: string, { metrics }: Subtask): Sorting {
  const sortings = new Map<string, Sorting>([
    ["rank", { value: (entry) => entry.rank, usual: "asc" }],
    ["team", { value: (entry) => nameKey(entry.team), usual: "asc" }],
    ["submittedAt", { value: (entry) => entry.submittedAt, usual: "desc" }],
  ]);
  for (const metric of metrics) {
    sortings.set(metric.id, {
      value: (entry) => entry.scores[metric.id],
      usual: isLowerBetter(metric) ? "asc" : "desc",
    });
  }
  const sorting = sortings.get(sort);
  if (sorting) return sorting;
  throw new UsageError(`This board cannot be sorted by "${sort}". Choose ${listed([...sortings.keys()], "or")}.`);
}

/** Equal values keep their rank order, and entries with no value come last either way. */
function sorted(entries: Entry[], { value }: Sorting, order: Board["order"]): Entry[] {
  const direction = order === "asc" ? 1 : -1;
  return entries
    .map((entry) => ({ entry, key: value(entry) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === b) return 0;
      if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
      return a < b ? -direction : direction;
    })
    .map(({ entry }) => entry);
}

export async function leaderboard(
  viewer: Viewer,
  address: BoardAddress,
  query: BoardQuery = {},
): Promise<Board | undefined> {
  const phase = await findPhase(viewer, { ...address, part: query.part ?? address.part });
  if (!phase) return undefined;
  const sight = visibility(viewer, phase);
  const subtask = chooseSubtask(phase.task, query.subtask ?? address.subtask);
  const sort = query.sort || "rank";
  const sorting = sortingBy(sort, subtask);
  const order = query.order ?? sorting.usual;
  const sought = nameKey(query.q ?? "");
  const matches = ({ team }: { team: string }): boolean => !sought || nameKey(team).includes(sought);

  const { entries, nonComparable, scoredEntries, groups } = await rankedBoard(phase, subtask, sight);
  const found = sought ? entries.filter(matches) : entries;
  const { rows, ...paging } = pageOf(sort === "rank" && order === "asc" ? found : sorted(found, sorting, order), query);
  return {
    task: phase.taskId,
    phase: phase.slug,
    subtask: subtask.id,
    part: phase.part,
    parts: visibleParts(phase, sight).flatMap(({ part }) => part ?? []),
    counts: countsFinals(phase) ? "final" : "best",
    published: isPublished(phase),
    frozenAt: sight.board === "frozen" ? phase.frozenAt?.toISOString() : undefined,
    signature: shownSignature(sight, phase.signature),
    goldPublic: phase.goldPublic,
    state: sight.board,
    metrics: subtask.metrics.map((metric) => ({
      id: metric.id,
      title: metric.title,
      lowerIsBetter: isLowerBetter(metric),
    })),
    sort,
    order,
    ...paging,
    entries: rows,
    nonComparable: nonComparable.filter(matches),
    ranges: !sight.analysis ? "hidden" : groups ? "ready" : "pending",
    groups: sight.analysis ? groups : undefined,
    scoredEntries,
  };
}
