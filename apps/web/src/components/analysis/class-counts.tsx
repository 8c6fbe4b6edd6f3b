import type { ClassScores } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";
import type { CSSProperties, ReactNode } from "react";
import { Table } from "@/components/ui/table";

const SERIES = [
  ["gold", "Gold"],
  ["predicted", "Predicted"],
] as const;

export function ClassCounts({ classes }: { classes: ClassScores[] }): ReactNode {
  const most = Math.max(...classes.flatMap(({ gold, predicted }) => [gold, predicted]));
  return (
    <Table
      label="Class counts"
      head={
        <>
          <th>Label</th>
          {SERIES.map(([series, title]) => (
            <th key={series} className="number key" data-series={series}>
              {title}
            </th>
          ))}
          <td className="scale" />
        </>
      }
    >
      {classes.map((counts) => (
        <tr key={counts.label}>
          <th scope="row">{counts.label}</th>
          {SERIES.map(([series]) => (
            <td key={series} className="number">
              {formatCount(counts[series])}
            </td>
          ))}
          <td className="graphic">
            {SERIES.map(([series]) => (
              <span
                key={series}
                className="bar"
                data-series={series}
                style={{ "--share": counts[series] / most } as CSSProperties}
              />
            ))}
          </td>
        </tr>
      ))}
    </Table>
  );
}
