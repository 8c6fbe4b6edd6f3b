import type { ComparedRow } from "@stancebench/core/statistics/compared-rows";
import { formatDifference, formatP } from "@stancebench/core/statistics/wording";
import { formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Interval, ScoreCell } from "@/components/ui/score";
import { Table } from "@/components/ui/table";

function ResultCells({ row: { a, b, result } }: { row: ComparedRow }): ReactNode {
  const { difference, interval, adjustedP, better } = result;
  return (
    <>
      <td className="number">
        {formatDifference(difference)}
        <Interval bounds={interval} format={formatDifference} />
      </td>
      <td className="number">{formatP(adjustedP)}</td>
      <td className="wraps wide-only">
        {better ? (
          <strong>{{ a, b }[better].name} is better</strong>
        ) : (
          <span className="muted">Can’t be told apart</span>
        )}
      </td>
    </>
  );
}

function ResultHeadings({ p }: { p: string }): ReactNode {
  return (
    <>
      <th className="number">Difference</th>
      <th className="number">{p}</th>
      <th className="wide-only">Verdict</th>
    </>
  );
}

/** Two systems, a row for each metric. */
export function MetricTable({ rows }: { rows: ComparedRow[] }): ReactNode {
  const { a, b } = rows[0]!;
  return (
    <Table
      label="Differences"
      head={
        <>
          <th>Metric</th>
          <th className="number system-name wide-only">{a.name}</th>
          <th className="number system-name wide-only">{b.name}</th>
          <ResultHeadings p="p" />
        </>
      }
    >
      {rows.map((row) => (
        <tr key={row.metric.id}>
          <th scope="row">
            {row.metric.title}
            <span className="subline narrow-only">{`${formatScore(row.a.score)} − ${formatScore(row.b.score)}`}</span>
          </th>
          <ScoreCell {...row.a} className="wide-only" />
          <ScoreCell {...row.b} className="wide-only" />
          <ResultCells row={row} />
        </tr>
      ))}
    </Table>
  );
}

/** Several systems on one metric, a row for each pair. */
export function PairTable({ rows, hrefOf }: { rows: ComparedRow[]; hrefOf: (row: ComparedRow) => string }): ReactNode {
  return (
    <Table
      label={`Differences in ${rows[0]!.metric.title}`}
      head={
        <>
          <th>{rows[0]!.metric.title}</th>
          <ResultHeadings p="Holm p" />
        </>
      }
    >
      {rows.map((row) => (
        <tr key={`${row.a.position} ${row.b.position}`}>
          <th scope="row" className="wraps">
            <a href={hrefOf(row)}>
              {row.a.name} − {row.b.name}
            </a>
          </th>
          <ResultCells row={row} />
        </tr>
      ))}
    </Table>
  );
}
