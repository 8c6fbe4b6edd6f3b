import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Receipt } from "@/components/submission/receipt";
import { ScoreTiles } from "@/components/submission/score-tiles";
import { Notice } from "@/components/ui/notice";
import { taskPath } from "@/lib/paths";
import { ProblemList } from "./problem-list";
import type { Outcome } from "./send";

function Scored({ submission, subtasks }: { submission: SubmissionView; subtasks: Subtask[] }): ReactNode {
  const { task, phase, team, url, access, warnings } = submission;
  const entered = subtasks.filter(({ id }) => submission.subtasks.includes(id));
  return (
    <>
      <div className="card stack">
        <h2>
          {access === "receipt" ? "Received" : "Scored"} for {team}
        </h2>
        {access === "receipt" ? (
          <Receipt submission={submission} subtasks={entered} />
        ) : (
          entered.map((subtask) => (
            <div key={subtask.id} className="tight">
              <h3>{subtask.title}</h3>
              <ScoreTiles submission={submission} subtask={subtask} />
            </div>
          ))
        )}
        {submission.repeatOf && (
          <Notice tone="info" title="You have sent these predictions before.">
            They were not charged again.
          </Notice>
        )}
        <div className="row">
          {submission.final && (
            <a className="button primary" href={taskPath(task, "entry", { phase })}>
              Choose what counts
            </a>
          )}
          {access !== "receipt" && (
            <a
              className={submission.final ? "button" : "button primary"}
              href={taskPath(task, "leaderboard", { phase, subtask: entered[0]?.id })}
            >
              See the leaderboard
            </a>
          )}
          <a className="button" href={url}>
            {access === "receipt" ? "Open the receipt" : "Read the report"}
          </a>
        </div>
      </div>
      <ProblemList problems={warnings} tone="warn" />
    </>
  );
}

export function OutcomeView({ outcome, subtasks }: { outcome: Outcome; subtasks: Subtask[] }): ReactNode {
  switch (outcome.kind) {
    case "scored":
      return <Scored submission={outcome.submission} subtasks={subtasks} />;
    case "checked":
      return (
        <>
          <Notice tone="good" title="This file would be accepted.">
            It enters {listed(outcome.checked.subtasks)}. Nothing was scored or stored.
          </Notice>
          <ProblemList problems={outcome.checked.warnings} tone="warn" />
        </>
      );
    case "refused":
      return (
        <>
          <Notice tone="bad" title="The file was refused.">
            It was not scored, and costs you nothing.
          </Notice>
          <ProblemList problems={outcome.problems} tone="bad" />
        </>
      );
    case "failed":
      return <Notice tone="bad">{outcome.message}</Notice>;
  }
}
