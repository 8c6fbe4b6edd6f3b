import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { Subtask } from "@stancebench/core/task";
import { formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Interval } from "@/components/ui/score";

export function ScoreTiles({ submission, subtask }: { submission: SubmissionView; subtask: Subtask }): ReactNode {
  const scores = submission.scores[subtask.id] ?? {};
  const other = submission.part === "private" ? "public" : "private";
  const otherScores = submission.partScores?.[other]?.[subtask.id];
  return (
    <dl className="score-tiles">
      {subtask.metrics
        .filter(({ id }) => id in scores)
        .map(({ id, title }) => (
          <div key={id}>
            <dt className="eyebrow">{title}</dt>
            <dd>
              <span className="score-value">{formatScore(scores[id]!)}</span>
              <Interval bounds={submission.intervals?.[subtask.id]?.[id]} />
              {otherScores?.[id] !== undefined && (
                <span className="subline">
                  {formatScore(otherScores[id])} on the {other} part
                </span>
              )}
            </dd>
          </div>
        ))}
    </dl>
  );
}
