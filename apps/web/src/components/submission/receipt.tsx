import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Instant } from "@/components/phase/instant";

/** `subtasks` are those that it enters. */
export function Receipt({ submission, subtasks }: { submission: SubmissionView; subtasks: Subtask[] }): ReactNode {
  return (
    <>
      <p>The file is valid and stored. This phase is blind: its score appears when the results are published.</p>
      <dl className="terms">
        <dt>Receipt</dt>
        <dd>
          <code>{submission.id}</code>
        </dd>
        <dt>Arrived</dt>
        <dd>
          <Instant at={submission.submittedAt} />
        </dd>
        <dt>Enters</dt>
        <dd>{listed(subtasks.map(({ title }) => title))}</dd>
      </dl>
    </>
  );
}
