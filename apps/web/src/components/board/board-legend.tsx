import type { Board, Entry } from "@stancebench/competition/views/board";
import type { PhaseView } from "@stancebench/competition/views/task";
import { counted } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { describeCounting } from "@/components/phase/phase-rules";
import { Signature } from "@/components/ui/score";
import { KindBadge } from "./entry-name";

function Sources({ rows }: { rows: Pick<Entry, "source">[] }): ReactNode {
  const urls = new Map(rows.flatMap(({ source }) => (source ? [[source.title, source.url] as const] : [])));
  return [...urls].map(([title, url], position) => (
    <span key={title}>
      {position > 0 && " or "}
      <a href={url}>{title}</a>
    </span>
  ));
}

export function BoardLegend({ board, phase }: { board: Board; phase: PhaseView }): ReactNode {
  const shows = (kind: string): boolean => board.entries.some((entry) => entry.kind === kind);
  return (
    <div className="legend">
      <p>
        {describeCounting(board.counts === "final" ? phase.finalLimit : undefined)}, ranked by {board.metrics[0]!.title}
        . Ties share a rank, with the earliest listed first.
        {board.entries.some(({ intervals }) => intervals) && " Brackets hold 95% bootstrap intervals."}
      </p>
      {board.ranges !== "hidden" && board.scoredEntries > 1 && (
        <p>
          A rank range holds the ranks that an entry could plausibly have among the{" "}
          {counted(board.scoredEntries, "entry", "entries")} scored here, with 95% confidence for all ranges at once.
          {board.ranges === "pending" && " The board has just changed: reload in a moment for its new ranges."}
        </p>
      )}
      {shows("reference") && (
        <p>
          <KindBadge kind="reference" /> A reference system, scored here from its predictions like any upload.
        </p>
      )}
      {shows("reported") && (
        <p>
          <KindBadge kind="reported" /> A figure from <Sources rows={board.entries} />. It comes with no predictions, so
          it has no interval or rank range.
        </p>
      )}
      <Signature>{board.signature}</Signature>
    </div>
  );
}
