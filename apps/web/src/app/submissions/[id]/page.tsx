import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { Subtask } from "@stancebench/core/task";
import type { ReactNode } from "react";
import { HeatMap } from "@/components/analysis/heat-map";
import { ClassTable } from "@/components/submission/class-table";
import { EarlierScores } from "@/components/submission/earlier-scores";
import { Receipt } from "@/components/submission/receipt";
import { ScoreTiles } from "@/components/submission/score-tiles";
import { SubmissionPage, submissionMetadata } from "@/components/submission/submission-page";
import { Withdrawal, WithdrawnNotice } from "@/components/submission/withdrawal";
import { Fact, Facts } from "@/components/ui/facts";
import { Signature } from "@/components/ui/score";
import { Section } from "@/components/ui/section";
import { ProblemList } from "@/components/upload/problem-list";
import { requireSubmission } from "@/lib/lookups";
import { taskPath, teamPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { describeBytes, describeOptions } from "@/lib/wording";

export const generateMetadata = submissionMetadata("");

function SubtaskReport({ submission, subtask }: { submission: SubmissionView; subtask: Subtask }): ReactNode {
  const { id, task, phase } = submission;
  const details = submission.details?.[subtask.id];
  const compare = details && (
    <a className="button" href={taskPath(task, "compare", { phase, subtask: subtask.id, submission: id })}>
      Compare with another
    </a>
  );
  return (
    <Section title={subtask.title} id={subtask.id} action={compare}>
      <ScoreTiles submission={submission} subtask={subtask} />
      {details && (
        <div className="columns">
          <ClassTable label={`${subtask.title} by label`} classes={details.classes} />
          <HeatMap submissionId={id} subtask={subtask.id} details={details} />
        </div>
      )}
    </Section>
  );
}

function Provenance({ submission: { file, kind, team, teamId } }: { submission: SubmissionView }): ReactNode {
  if (!file) return null;
  const options = describeOptions(file.options);
  return (
    <Facts>
      <Fact name="Original file">
        <a href={file.url}>{file.name}</a> <span className="muted">{describeBytes(file.bytes)}</span>
      </Fact>
      {options && <Fact name="Read with">{options}</Fact>}
      {kind === "team" && (
        <Fact name="History">
          <a href={teamPath(teamId)}>All submissions by {team}</a>
        </Fact>
      )}
    </Facts>
  );
}

export default async function ReportPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const placed = await requireSubmission((await params).id);
  const { submission, task, subtasks } = placed;
  return (
    <SubmissionPage placed={placed} tab="">
      <div className="sections">
        <WithdrawnNotice submission={submission} />
        <ProblemList problems={submission.warnings} tone="warn" />
        {submission.access === "receipt" ? (
          <div className="card stack measure">
            <h2>Received</h2>
            <Receipt submission={submission} subtasks={subtasks} />
          </div>
        ) : (
          subtasks.map((subtask) => <SubtaskReport key={subtask.id} submission={submission} subtask={subtask} />)
        )}
        <EarlierScores submission={submission} subtasks={subtasks} />
        <div className="stack">
          <Provenance submission={submission} />
          <Withdrawal submission={submission} task={task} />
          {submission.intervals && (
            <p className="muted small">
              Brackets hold 95% bootstrap intervals. Each cell of a confusion matrix leads to its items.
            </p>
          )}
          <Signature>{submission.signature}</Signature>
        </div>
      </div>
    </SubmissionPage>
  );
}
