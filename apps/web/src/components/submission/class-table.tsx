import type { ClassScores } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { ScoreCell } from "@/components/ui/score";
import { NumberHeadings, Table } from "@/components/ui/table";

export function ClassTable({ label, classes }: { label: string; classes: ClassScores[] }): ReactNode {
  return (
    <Table
      label={label}
      head={
        <>
          <th>Label</th>
          <NumberHeadings titles={["Precision", "Recall", "F1", "Items"]} />
        </>
      }
    >
      {classes.map(({ label, precision, recall, f1, gold }) => (
        <tr key={label}>
          <th scope="row">{label}</th>
          <ScoreCell score={precision} />
          <ScoreCell score={recall} />
          <ScoreCell score={f1} />
          <td className="number">{formatCount(gold)}</td>
        </tr>
      ))}
    </Table>
  );
}
