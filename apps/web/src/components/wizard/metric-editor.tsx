import { pointsOf, type ScoreMatrix } from "@stancebench/core/metrics/definition";
import type { MetricChoice } from "@stancebench/tasks/authoring/choices";
import { FAKE_NEWS_MATRIX, METRIC_WORDING } from "@stancebench/tasks/authoring/metrics";
import type { ReactNode } from "react";
import { Checkbox, SelectField } from "@/components/ui/field";
import { Table } from "@/components/ui/table";

/** Past this, a grid of fields is no way to write a matrix. */
const MOST_MATRIX_LABELS = 20;

interface MetricEditorProps {
  name: string;
  metric: MetricChoice;
  labels: string[];
  group?: string;
  onChange(metric: MetricChoice): void;
  onRemove?(): void;
}

function matrixOf(labels: string[], points: (gold: number, guess: number) => number): ScoreMatrix {
  return Object.fromEntries(
    labels.map((label, gold) => [
      label,
      Object.fromEntries(labels.map((answer, guess) => [answer, points(gold, guess)])),
    ]),
  );
}

/** The Fake News Challenge's for its four labels, and otherwise a point for each right answer. */
function firstMatrix(labels: string[]): ScoreMatrix {
  const lower = labels.map((label) => label.toLowerCase());
  const isFakeNews = lower.toSorted().join() === Object.keys(FAKE_NEWS_MATRIX).sort().join();
  const known = pointsOf(FAKE_NEWS_MATRIX, lower);
  return matrixOf(labels, (gold, guess) => (isFakeNews ? known[gold]![guess]! : Number(gold === guess)));
}

function ofKind(kind: MetricChoice["kind"], { perGroup }: MetricChoice, labels: string[]): MetricChoice {
  if (kind === "f1") return { kind, perGroup, labels: [] };
  return kind === "matrix" ? { kind, perGroup, matrix: firstMatrix(labels) } : { kind, perGroup };
}

function MatrixGrid({
  matrix,
  labels,
  onChange,
}: {
  matrix: ScoreMatrix;
  labels: string[];
  onChange(matrix: ScoreMatrix): void;
}): ReactNode {
  const points = pointsOf(matrix, labels);
  const head = ["Gold ↓ Answer →", ...labels].map((label) => <th key={label}>{label}</th>);
  return (
    <Table label="Points" head={head}>
      {labels.map((label, gold) => (
        <tr key={label}>
          <th scope="row">{label}</th>
          {labels.map((answer, guess) => (
            <td key={answer}>
              <input
                type="number"
                step="any"
                required
                aria-label={`Points for answering ${answer} to ${label}`}
                defaultValue={points[gold]![guess]}
                onChange={({ target }) =>
                  onChange(
                    matrixOf(labels, (row, column) =>
                      row === gold && column === guess ? Number(target.value) : points[row]![column]!,
                    ),
                  )
                }
              />
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function MetricEditor({ name, metric, labels, group, onChange, onRemove }: MetricEditorProps): ReactNode {
  const options = Object.entries(METRIC_WORDING)
    .filter(([kind]) => kind !== "matrix" || labels.length <= MOST_MATRIX_LABELS)
    .map(([value, { title }]) => ({ value, title: value === "f1" ? "F1 of chosen labels" : title }));
  return (
    <fieldset className="card tight" aria-label={name}>
      <div className="row bottom">
        <SelectField
          label={name}
          options={options}
          value={metric.kind}
          onChange={({ target }) => onChange(ofKind(target.value as MetricChoice["kind"], metric, labels))}
        />
        {onRemove && (
          <button type="button" className="button" onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
      <p className="muted small">{METRIC_WORDING[metric.kind].description}</p>
      {metric.kind === "f1" && (
        <div className="row">
          {labels.map((label) => (
            <Checkbox
              key={label}
              label={label}
              checked={metric.labels.includes(label)}
              onChange={({ target }) =>
                onChange({
                  ...metric,
                  labels: labels.filter((own) => (own === label ? target.checked : metric.labels.includes(own))),
                })
              }
            />
          ))}
        </div>
      )}
      {metric.kind === "matrix" && (
        <MatrixGrid matrix={metric.matrix} labels={labels} onChange={(matrix) => onChange({ ...metric, matrix })} />
      )}
      {group && (
        <Checkbox
          label={`Average over each ${group}`}
          checked={metric.perGroup}
          onChange={({ target }) => onChange({ ...metric, perGroup: target.checked })}
        />
      )}
    </fieldset>
  );
}
