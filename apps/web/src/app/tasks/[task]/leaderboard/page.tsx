import { leaderboard } from "@stancebench/competition/boards/leaderboard";
import { boardProgress } from "@stancebench/competition/boards/progress";
import type { Board, BoardQuery } from "@stancebench/competition/views/board";
import type { Subtask } from "@stancebench/core/task";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { BoardLegend } from "@/components/board/board-legend";
import { BoardNotices } from "@/components/board/board-notices";
import { BoardPlots } from "@/components/board/board-plots";
import { BoardTable } from "@/components/board/board-table";
import { SetApart } from "@/components/board/set-apart";
import { BoardSwitch } from "@/components/task/board-switch";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { Empty } from "@/components/ui/empty";
import { ExportLinks } from "@/components/ui/export-links";
import { Pager } from "@/components/ui/pager";
import { searchText, TeamSearch } from "@/components/ui/search-form";
import { chosenBoard, requireTask } from "@/lib/lookups";
import { phaseApiPath, taskPath } from "@/lib/paths";
import { oneOf, type PageProps, pageNumber, type Query, type QueryValues } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = taskMetadata("leaderboard");

/** A sort that this board lacks is dropped, so that an old link still shows the board. */
function viewOf(subtask: Subtask, query: Query): Pick<BoardQuery, "sort" | "order" | "q"> {
  const sorts = ["rank", "team", "submittedAt", ...subtask.metrics.map(({ id }) => id)];
  return {
    sort: sorts.find((sort) => sort === oneOf(query, "sort")),
    order: (["asc", "desc"] as const).find((order) => order === oneOf(query, "order")),
    q: searchText(query),
  };
}

function NoEntries({
  board,
  q,
  clearHref,
  open,
}: {
  board: Board;
  q?: string;
  clearHref: string;
  open: boolean;
}): ReactNode {
  if (board.state === "blind") {
    return <Empty title="This board is blind">Its scores appear when the organiser publishes them.</Empty>;
  }
  if (q) return <Empty title={`No team’s name holds “${q}”`} action={<a href={clearHref}>Show every entry</a>} />;
  if (!open || board.state === "frozen") return <Empty title="No entries" />;
  const submit = (
    <a className="button primary" href={taskPath(board.task, "submit", { phase: board.phase })}>
      Submit predictions
    </a>
  );
  return (
    <Empty title="No entries yet" action={submit}>
      The first file to be scored takes first place.
    </Empty>
  );
}

export default async function LeaderboardPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [task, query, asking] = await Promise.all([requireTask((await params).task), searchParams, viewer()]);
  if (task.state !== "ready") return <TaskPage task={task} tab="leaderboard" />;
  const chosen = chosenBoard(task, query);
  const { address } = chosen;
  const view = viewOf(chosen.subtask, query);
  const [board, records = []] = await Promise.all([
    leaderboard(asking, address, { subtask: address.subtask, part: address.part, ...view, page: pageNumber(query) }),
    boardProgress(asking, address),
  ]);
  if (!board) notFound();

  const plotted = chosen.phase.analysis && board.scoredEntries > 0;
  const place = { phase: address.phase, subtask: address.subtask, part: address.part };
  const hrefWith = (change: QueryValues): string => taskPath(task.id, "leaderboard", { ...place, ...view, ...change });
  const exportHref = (format: string): string =>
    phaseApiPath(address, "leaderboard/export", { subtask: address.subtask, part: address.part, format });

  return (
    <TaskPage task={task} tab="leaderboard" keep={place}>
      <div className="stack">
        <div className="row spread">
          <BoardSwitch chosen={chosen} tab="leaderboard" />
          <TeamSearch q={view.q} keep={{ ...place, sort: view.sort, order: view.order }} />
        </div>
        <BoardNotices board={board} phase={chosen.phase} />
        {board.total === 0 && (
          <NoEntries
            board={board}
            q={view.q}
            open={chosen.phase.state === "open"}
            clearHref={hrefWith({ q: undefined })}
          />
        )}
        {board.entries.length > 0 && (
          <BoardTable board={board} hrefWith={hrefWith} ownTeams={asking.teams.map(({ id }) => id)} />
        )}
        <Pager {...board} hrefOf={(page) => hrefWith({ page })} />
        {board.entries.length > 0 && (
          <>
            <ExportLinks hrefOf={exportHref} plot={plotted} />
            <BoardLegend board={board} phase={chosen.phase} />
          </>
        )}
      </div>
      <SetApart board={board} />
      {plotted && <BoardPlots chosen={chosen} records={records} />}
    </TaskPage>
  );
}
