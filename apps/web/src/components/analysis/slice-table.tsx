import type { Slicing } from "@stancebench/core/analysis/models";
import type { Metric } from "@stancebench/core/metrics/definition";
import { counted, formatCount } from "@stancebench/core/wording";
import { numberAxis } from "@stancebench/reports/plots/axis";
import { slicePlot } from "@stancebench/reports/plots/slices";
import type { ReactNode } from "react";
import { ScoreCell } from "@/components/ui/score";
import { NumberHeadings, Table } from "@/components/ui/table";
import { SvgLink } from "./plot";
import { WhiskerCell } from "./whisker";

/** A long table is folded, and comes after the others. */
export function isLong({ slices }: Slicing): boolean {
  return slices.length > 10;
}

interface SliceTableProps {
  slicing: Slicing;
  metric: Metric;
  overall: number;
  /** What is resampled, where that is not the item. */
  cluster?: string;
}

export function SliceTable({ slicing, metric, overall, cluster }: SliceTableProps): ReactNode {
  const { field, slices, omitted } = slicing;
  const ends = slices.flatMap(({ scores, intervals }) => [scores[metric.id]!, ...(intervals[metric.id] ?? [])]);
  const { from, to, ticks } = numberAxis([overall, ...ends]);
  const table = (
    <div className="tight">
      <Table
        label={`${metric.title} by ${field}`}
        className="slices"
        head={
          <>
            <th className="field-name">{field}</th>
            <NumberHeadings titles={[metric.title]} />
            <td className="scale" aria-hidden="true">
              <span>{ticks[0]!.label}</span>
              <span>{ticks.at(-1)!.label}</span>
            </td>
          </>
        }
      >
        {slices.map(({ value, items, units, scores, intervals }) => (
          <tr key={value}>
            <th scope="row" className="wraps">
              {value}
              <span className="subline">
                {counted(items, "item")}
                {cluster && units !== items && ` in ${counted(units, cluster)}`}
              </span>
            </th>
            <ScoreCell score={scores[metric.id]} interval={intervals[metric.id]} className="fit" />
            <WhiskerCell value={scores[metric.id]!} interval={intervals[metric.id]} mark={overall} span={[from, to]} />
          </tr>
        ))}
      </Table>
      <p className="muted small">
        {omitted > 0 && `The ${formatCount(omitted)} smallest are left out. `}
        <SvgLink svg={slicePlot(slicing, metric, overall)} name={`Scores by ${field}`} />
      </p>
    </div>
  );
  if (!isLong(slicing)) return table;
  return (
    <details className="measure">
      <summary>
        By {field}: {counted(slices.length, "slice")}
      </summary>
      {table}
    </details>
  );
}
