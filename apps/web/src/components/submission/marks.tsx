import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { ReactNode } from "react";
import { chooseFinalAction } from "@/actions/entry";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";

export function SubmissionMarks({
  submission: { withdrawn, final, repeatOf },
}: {
  submission: SubmissionView;
}): ReactNode {
  if (withdrawn) return <Badge tone="bad">Withdrawn</Badge>;
  const counts = !!final?.subtasks.length;
  return (
    <>
      {(counts || final?.chosen) && <Badge tone="good">{final?.chosen ? "Final" : "Final by default"}</Badge>}{" "}
      {repeatOf && <Badge>Repeat, not charged</Badge>}
    </>
  );
}

export function ChooseFinal({ submission }: { submission: SubmissionView }): ReactNode {
  const { id, final, withdrawn, description, file } = submission;
  // A withdrawn submission keeps its place among the choices, so that choice can still be undone.
  if (!final || (withdrawn && !final.chosen)) return null;
  return (
    <ActionForm
      action={chooseFinalAction}
      submit={final.chosen ? "Undo choice" : "Make final"}
      about={description || file?.name}
      look="compact"
      values={{ submission: id, chosen: String(!final.chosen) }}
    />
  );
}
