import type { SubtaskDetails } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";
import type { CSSProperties, ReactNode } from "react";
import { ScrollFrame } from "@/components/ui/table";
import { submissionPath } from "@/lib/paths";

interface HeatMapProps {
  submissionId: string;
  subtask: string;
  details: SubtaskDetails;
  /** The cell whose items are on show. */
  current?: { gold?: string; predicted?: string };
}

/** Shaded by the share of each gold row, so that a rare label's errors show as plainly as a common one's. */
export function HeatMap({ submissionId, subtask, details: { classes, confusion }, current }: HeatMapProps): ReactNode {
  function cell(row: number, column: number): ReactNode {
    const { label: gold, gold: size } = classes[row]!;
    const predicted = classes[column]!.label;
    const count = confusion[row]![column]!;
    const share = count && count / size;
    return (
      <td key={predicted} data-right={row === column || undefined} style={{ "--share": share } as CSSProperties}>
        {count === 0 ? (
          <span className="heat-cell">0</span>
        ) : (
          <a
            className="heat-cell"
            href={submissionPath(submissionId, "items", { subtask, gold, predicted })}
            aria-current={current?.gold === gold && current.predicted === predicted ? "true" : undefined}
          >
            <b>{formatCount(count)}</b> <small>{share < 0.005 ? "<1" : Math.round(100 * share)}%</small>
            <span className="visually-hidden">{` with gold ${gold}, predicted ${predicted}`}</span>
          </a>
        )}
      </td>
    );
  }

  return (
    <ScrollFrame label="Confusion matrix">
      <table className="heat-map" aria-label="Confusion matrix">
        <thead>
          <tr>
            <td />
            <th className="eyebrow" colSpan={classes.length}>
              Predicted
            </th>
          </tr>
          <tr>
            <th className="eyebrow">Gold</th>
            {classes.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map(({ label }, row) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {classes.map((_, column) => cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollFrame>
  );
}
