import type { Interval as Bounds } from "@stancebench/core/report";
import { formatInterval } from "@stancebench/core/statistics/wording";
import { formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";

export function Interval({ bounds, format }: { bounds?: Bounds; format?: (value: number) => string }): ReactNode {
  if (!bounds) return null;
  return (
    <span className="interval">
      <span className="visually-hidden">, 95% interval </span>
      {formatInterval(bounds, format)}
    </span>
  );
}

interface ScoreCellProps {
  score?: number;
  interval?: Bounds;
  className?: string;
}

export function ScoreCell({ score, interval, className = "" }: ScoreCellProps): ReactNode {
  return (
    <td className={`number ${className}`}>
      {score === undefined ? <span className="muted">–</span> : formatScore(score)}
      <Interval bounds={interval} />
    </td>
  );
}

export function Signature({ children }: { children: string }): ReactNode {
  return (
    <p className="signature">
      Signature{" "}
      <code>
        {children.split(/(?<=\|)/).map((field) => (
          <span key={field}>{field}</span>
        ))}
      </code>
    </p>
  );
}
