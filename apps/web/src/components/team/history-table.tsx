import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { TaskView } from "@stancebench/competition/views/task";
import { formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";

function HistoryRow({ submission, task }: { submission: SubmissionView; task?: TaskView }): ReactNode {
  const { url, submittedAt, description, file, phase, scores } = submission;
  const scored = task?.subtasks.filter(({ id }) => scores[id]) ?? [];
  return (
    <tr>
      <th scope="row" className="wraps">
        <a href={url}>{description || file?.name || "Submission"}</a>
        <span className="subline">
          <Time at={submittedAt} exact />
        </span>
      </th>
      <td>
        {task?.title ?? submission.task}
        <span className="subline">{task?.phases.find(({ id }) => id === phase)?.title ?? phase}</span>
      </td>
      <td className="number">
        {scored.length === 0 && <span className="muted">Not published</span>}
        {scored.map(({ id, title, metrics: [metric] }) => (
          <div key={id}>
            <span className="muted small">
              {title} <span className="wide-only">{metric!.title}</span>
            </span>{" "}
            {formatScore(scores[id]![metric!.id]!)}
          </div>
        ))}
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

export function HistoryTable({ submissions, tasks }: { submissions: SubmissionView[]; tasks: TaskView[] }): ReactNode {
  return (
    <Table
      label="Submissions"
      head={
        <>
          <th>Submission</th>
          <th>Task</th>
          <th className="number">Score</th>
          <th className="number wide-only">File</th>
        </>
      }
    >
      {submissions.map((submission) => (
        <HistoryRow key={submission.id} submission={submission} task={tasks.find(({ id }) => id === submission.task)} />
      ))}
    </Table>
  );
}
