import type { Board } from "@stancebench/competition/views/board";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { ScoreCell } from "@/components/ui/score";
import { Section } from "@/components/ui/section";
import { NumberHeadings, Table } from "@/components/ui/table";
import { EntryName } from "./entry-name";

function ReasonGroup({ board, reason }: { board: Board; reason: string }): ReactNode {
  const rows = board.nonComparable.filter((row) => row.reason === reason);
  const metrics = board.metrics.filter(({ id }) => rows.some(({ scores }) => id in scores));
  return (
    <div className="stack">
      <Notice tone="warn">{reason}</Notice>
      <Table
        label="Results that are not comparable"
        head={
          <>
            <th>Team</th>
            <NumberHeadings titles={metrics.map(({ title }) => title)} />
          </>
        }
      >
        {rows.map((row) => (
          <tr key={`${row.team} ${row.note}`}>
            <EntryName {...row} kind="reported" />
            {metrics.map(({ id }) => (
              <ScoreCell key={id} score={row.scores[id]} />
            ))}
          </tr>
        ))}
      </Table>
    </div>
  );
}

export function SetApart({ board }: { board: Board }): ReactNode {
  const reasons = [...new Set(board.nonComparable.map(({ reason }) => reason))];
  if (reasons.length === 0) return null;
  return (
    <Section title="Not comparable" id="not-comparable" note="Published results that can’t be ranked with the board.">
      {reasons.map((reason) => (
        <ReasonGroup key={reason} board={board} reason={reason} />
      ))}
    </Section>
  );
}
