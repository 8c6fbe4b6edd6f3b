import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { reinstateAction, withdrawAction } from "@/actions/entry";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { viewer } from "@/server/session";

export function WithdrawnNotice({ submission: { withdrawn } }: { submission: SubmissionView }): ReactNode {
  if (!withdrawn) return null;
  return (
    <Notice tone="warn" title={`Withdrawn by ${withdrawn.by === "team" ? "its team" : "the organisers"}.`}>
      It has been off the board since <Time at={withdrawn.at} exact />. {withdrawn.reason}
    </Notice>
  );
}

export async function Withdrawal({
  submission,
  task,
}: {
  submission: SubmissionView;
  task: TaskView;
}): Promise<ReactNode> {
  const { id, teamId, withdrawn } = submission;
  const own = (await viewer()).teams.some((team) => team.id === teamId);
  if (!task.organising && (!own || withdrawn?.by === "organiser")) return null;
  if (withdrawn)
    return <ActionForm action={reinstateAction} submit="Put it back" look="" values={{ submission: id }} />;
  return (
    <details className="measure">
      <summary>Withdraw this submission</summary>
      <div className="stack">
        <p className="muted small">It leaves the board, and can be put back. Its place in the quota stays used.</p>
        <ActionForm action={withdrawAction} submit="Withdraw" look="danger" values={{ submission: id }} inline>
          <TextField label={own ? "Reason (optional)" : "Reason"} name="reason" required={!own} autoComplete="off" />
        </ActionForm>
      </div>
    </details>
  );
}
