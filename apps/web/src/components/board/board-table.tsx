import type { Board, Entry } from "@stancebench/competition/views/board";
import { formatRange } from "@stancebench/core/statistics/wording";
import { formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ScoreCell } from "@/components/ui/score";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { submissionPath } from "@/lib/paths";
import type { QueryValues } from "@/lib/query";
import { EntryName } from "./entry-name";

interface BoardTableProps {
  board: Board;
  /** The address of this board with some of its query changed. */
  hrefWith: (change: QueryValues) => string;
  ownTeams: string[];
}

function RankRange({ entry, board }: { entry: Entry; board: Board }): ReactNode {
  if (!entry.rankRange) return <span className="muted">{entry.kind === "reported" ? "–" : "pending"}</span>;
  return (
    <>
      {formatRange(entry.rankRange)} <span className="muted">of {board.scoredEntries}</span>
    </>
  );
}

export function BoardTable({ board, hrefWith, ownTeams }: BoardTableProps): ReactNode {
  const ranged = board.ranges !== "hidden" && board.scoredEntries > 1;

  // While the gold is hidden, only its own team can open a submission.
  function reportOf({ submissionId, teamId = "" }: Entry): string | undefined {
    return submissionId && (board.ranges !== "hidden" || ownTeams.includes(teamId))
      ? submissionPath(submissionId)
      : undefined;
  }

  function heading(sort: string, title: ReactNode, className?: string): ReactNode {
    const current = board.sort === sort;
    const reversed = board.order === "asc" ? "desc" : "asc";
    const direction = board.order === "asc" ? "ascending" : "descending";
    return (
      <th key={sort} scope="col" className={className} aria-sort={current ? direction : undefined}>
        <a className="sort-link" href={hrefWith({ sort, order: current ? reversed : undefined })}>
          {title}
        </a>
      </th>
    );
  }

  return (
    <Table
      label="Leaderboard"
      className="board"
      head={
        <>
          {heading("rank", "Rank", "fit")}
          {heading("team", "Team")}
          {board.metrics.map(({ id, title, lowerIsBetter }, position) =>
            heading(
              id,
              <>
                {lowerIsBetter && <span className="subline">lower is better </span>}
                {title}
              </>,
              position === 0 ? "number" : "number wide-only",
            ),
          )}
          {ranged && <th className="number wide-only">Rank range</th>}
          {heading("submittedAt", "Submitted", "number wide-only")}
        </>
      }
    >
      {board.entries.map((entry) => (
        <tr
          key={entry.submissionId ?? `${entry.team} ${entry.note} ${entry.rank}`}
          data-own={ownTeams.includes(entry.teamId ?? "") || undefined}
        >
          <td className="rank">{entry.rank}</td>
          <EntryName {...entry} href={reportOf(entry)}>
            {ownTeams.includes(entry.teamId ?? "") && <Badge tone="good">Your team</Badge>}
            {board.metrics.slice(1).map(
              ({ id, title }) =>
                entry.scores[id] !== undefined && (
                  <span key={id} className="subline narrow-only">
                    {title} {formatScore(entry.scores[id])}
                  </span>
                ),
            )}
            {ranged && entry.rankRange && (
              <span className="subline narrow-only">
                Rank range <RankRange entry={entry} board={board} />
              </span>
            )}
          </EntryName>
          {board.metrics.map(({ id }, position) => (
            <ScoreCell
              key={id}
              score={entry.scores[id]}
              interval={entry.intervals?.[id]}
              className={position === 0 ? "ranking-score" : "wide-only"}
            />
          ))}
          {ranged && (
            <td className="number wide-only">
              <RankRange entry={entry} board={board} />
            </td>
          )}
          <td className="number muted wide-only">{entry.submittedAt ? <Time at={entry.submittedAt} /> : "–"}</td>
        </tr>
      ))}
    </Table>
  );
}
