import type { PhaseView } from "@stancebench/competition/views/task";
import { counted, formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Instant } from "./instant";

const STATES = {
  upcoming: <Badge tone="info">Upcoming</Badge>,
  open: <Badge tone="good">Open</Badge>,
  closed: <Badge>Closed</Badge>,
};

export function PhaseBadge({ phase }: { phase: PhaseView }): ReactNode {
  return phase.publishedAt ? <Badge tone="info">Published</Badge> : STATES[phase.state];
}

export const BOARDS: Record<PhaseView["board"], string> = {
  live: "Live: scores go on the board at once",
  frozen: "Frozen: teams see their own scores, and the board stands still",
  blind: "Blind: no score is shown until the results are published",
};

function describeQuota({ dailyLimit, totalLimit }: PhaseView): string {
  const limits = [dailyLimit && `${formatCount(dailyLimit)} a day`, totalLimit && `${formatCount(totalLimit)} in all`];
  return limits.filter(Boolean).join(", ") || "No limit";
}

export function describeCounting(finalLimit: number | undefined): string {
  if (!finalLimit) return "Each team’s best submission";
  if (finalLimit === 1) return "The submission that each team chooses, by default its last";
  return `The best of the ${counted(finalLimit, "submission")} that each team may choose, by default its last`;
}

function Term({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

export function PhaseRules({ phase }: { phase: PhaseView }): ReactNode {
  const { opensAt, closesAt, frozenAt, board, split, parts, state } = phase;
  return (
    <dl className="terms">
      {opensAt && (
        <Term name={state === "upcoming" ? "Opens" : "Opened"}>
          <Instant at={opensAt} />
        </Term>
      )}
      <Term name={state === "closed" ? "Closed" : "Closes"}>
        {closesAt ? <Instant at={closesAt} /> : "No deadline yet"}
      </Term>
      <Term name="Scored on">
        The {split} split{parts && ", whose private part decides the final ranks"}
      </Term>
      <Term name="Board">{phase.publishedAt ? "Published" : BOARDS[board]}</Term>
      {board === "frozen" && frozenAt && !phase.publishedAt && (
        <Term name="Frozen from">
          <Instant at={frozenAt} />
        </Term>
      )}
      {phase.acceptsModels && (
        <Term name="Takes">
          {phase.withholdsItems ? "Models only: the texts are not released" : "Prediction files and models"}
        </Term>
      )}
      <Term name="Uploads">{describeQuota(phase)}</Term>
      <Term name="What counts">{describeCounting(phase.finalLimit)}</Term>
    </dl>
  );
}
