import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { TaskView } from "@stancebench/competition/views/task";
import { formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { ChooseFinal, SubmissionMarks } from "@/components/submission/marks";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { phaseTitle } from "@/lib/lookups";

function Scores({ submission, task }: { submission: SubmissionView; task?: TaskView }): ReactNode {
  const { scores, partScores, part, access } = submission;
  const lines = Object.entries(partScores ?? { [part ?? ""]: scores }).flatMap(([shownPart, values]) =>
    (task?.subtasks ?? []).flatMap(({ id, title, metrics: [metric] }) => {
      const score = values?.[id]?.[metric!.id];
      if (score === undefined) return [];
      return (
        <div key={`${shownPart} ${id}`}>
          <span className="muted small">
            {title} <span className="wide-only">{metric!.title}</span> {shownPart}
          </span>{" "}
          {formatScore(score)}
        </div>
      );
    }),
  );
  return lines.length > 0 ? (
    lines
  ) : (
    <span className="muted">{access === "receipt" ? "Not published" : "No score"}</span>
  );
}

interface HistoryTableProps {
  submissions: SubmissionView[];
  tasks: TaskView[];
  /** What tells the rows apart, unless they share a team and a phase. */
  by?: "Task" | "Team";
  /** The viewer's team may still choose its final submissions. */
  choosable?: boolean;
}

export function HistoryTable({ submissions, tasks, by, choosable }: HistoryTableProps): ReactNode {
  function row(submission: SubmissionView): ReactNode {
    const { id, url, submittedAt, description, file, team } = submission;
    const task = tasks.find((each) => each.id === submission.task);
    const phase = task ? phaseTitle(task, submission.phase) : submission.phase;
    const place = by === "Team" ? team : (task?.title ?? submission.task);
    return (
      <tr key={id}>
        <th scope="row" className="wraps">
          <a href={url}>{description || file?.name || "Submission"}</a> <SubmissionMarks submission={submission} />
          <span className="subline">
            <Time at={submittedAt} exact />
          </span>
          {by && <span className="subline narrow-only">{`${place} · ${phase}`}</span>}
          {choosable && <ChooseFinal submission={submission} />}
        </th>
        {by && (
          <td className="wraps wide-only">
            {place}
            <span className="subline">{phase}</span>
          </td>
        )}
        <td className="number">
          <Scores submission={submission} task={task} />
        </td>
        <td className="number wide-only">
          {file && (
            <a href={file.url} aria-label={`Download ${file.name}`}>
              Download
            </a>
          )}
        </td>
      </tr>
    );
  }

  return (
    <Table
      label="Submissions"
      className="history"
      head={
        <>
          <th>Submission</th>
          {by && <th className="wide-only">{by}</th>}
          <th className="number">Score</th>
          <th className="number wide-only">File</th>
        </>
      }
    >
      {submissions.map(row)}
    </Table>
  );
}
