import type { Board } from "@stancebench/competition/views/board";
import { counted } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Signature } from "@/components/ui/score";
import { KindBadge } from "./entry-name";

export function BoardLegend({ board }: { board: Board }): ReactNode {
  const shows = (kind: string): boolean => board.entries.some((entry) => entry.kind === kind);
  return (
    <div className="legend">
      <p>
        Each team’s best submission by {board.metrics[0]!.title}. Ties share a rank, with the earliest listed first.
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
          <KindBadge kind="reported" /> A figure from the linked source. It comes with no predictions, so it has no
          interval or rank range.
        </p>
      )}
      <Signature>{board.signature}</Signature>
    </div>
  );
}
