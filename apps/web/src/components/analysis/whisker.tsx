import type { Interval } from "@stancebench/core/report";
import type { ReactNode } from "react";

interface WhiskerProps {
  value: number;
  interval?: Interval;
  /** Where to draw the dashed line that the value is read against. */
  mark: number;
  /** The values at the cell's two edges. */
  span: Interval;
}

/** A value and its interval, drawn in a table's cell beside the same numbers. */
export function WhiskerCell({ value, interval, mark, span: [from, to] }: WhiskerProps): ReactNode {
  const x = (at: number): string => `${(100 * (at - from)) / (to - from)}%`;
  return (
    <td className="graphic">
      <svg className="whisker" aria-hidden="true">
        <line className="track" x1="0" x2="100%" y1="50%" y2="50%" />
        <line className="mark" x1={x(mark)} x2={x(mark)} y1="-60%" y2="160%" />
        {interval && <line x1={x(interval[0])} x2={x(interval[1])} y1="50%" y2="50%" strokeWidth="2" />}
        <circle cx={x(value)} cy="50%" r="3" />
      </svg>
    </td>
  );
}
