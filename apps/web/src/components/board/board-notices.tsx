import type { Board } from "@stancebench/competition/views/board";
import type { PhaseView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";

const PARTS = {
  public: "These scores are on the public part of the items. The private part decides the final ranks.",
  private: "These scores are on the private part of the items, which decides the final ranks.",
};

/** What a reader must know before trusting the ranks. */
export function BoardNotices({ board, phase }: { board: Board; phase: PhaseView }): ReactNode {
  const { goldPublic, nonComparable, state, frozenAt, published, part } = board;
  const privileged = state === "live" && !published && (phase.board !== "live" || part === "private");
  return (
    <>
      {privileged && (
        <Notice
          tone="warn"
          title={
            phase.board === "frozen" && part !== "private" ? "This board freezes." : "Only organisers can see this."
          }
        >
          Teams see its final state when the phase is published.
        </Notice>
      )}
      {state === "frozen" && frozenAt && (
        <Notice tone="info" title="This board is frozen.">
          It shows the standings of <Time at={frozenAt} exact />. Later uploads still count, and appear when the results
          are published.
        </Notice>
      )}
      {part && state !== "blind" && <Notice>{PARTS[part]}</Notice>}
      {goldPublic && !published && (
        <Notice title="The gold labels are public.">
          Anyone can score against them, so this board rests on trust.
          {nonComparable.length > 0 && (
            <>
              {" "}
              Some published results <a href="#not-comparable">stand apart</a>.
            </>
          )}
        </Notice>
      )}
    </>
  );
}
