import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { Subtask } from "@stancebench/core/task";
import type { ReactNode } from "react";
import { ScoreCell } from "@/components/ui/score";
import { Section } from "@/components/ui/section";
import { NumberHeadings, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";

export function EarlierScores({
  submission,
  subtasks,
}: {
  submission: SubmissionView;
  subtasks: Subtask[];
}): ReactNode {
  if (!submission.earlier?.length) return null;
  return (
    <Section title="Earlier scores" note="The organisers have corrected the gold labels since this was first scored.">
      <div className="measure">
        <Table
          label="Earlier scores"
          head={
            <>
              <th>Replaced</th>
              <NumberHeadings titles={subtasks.map(({ title, metrics }) => `${title} ${metrics[0]!.title}`)} />
            </>
          }
        >
          {submission.earlier.map(({ replacedAt, scores }) => (
            <tr key={replacedAt}>
              <th scope="row">
                <Time at={replacedAt} exact />
              </th>
              {subtasks.map(({ id, metrics }) => (
                <ScoreCell key={id} score={scores[id]?.[metrics[0]!.id]} />
              ))}
            </tr>
          ))}
        </Table>
      </div>
    </Section>
  );
}
