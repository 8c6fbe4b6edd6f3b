import type { MetricChoice } from "@stancebench/tasks/authoring/choices";
import type { ReactNode } from "react";
import { LabelName } from "@/components/ui/badge";
import { Checkbox, SelectField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { type ColumnDraft, type Draft, groupOf, ownLabels, type StepProps, withColumn } from "./draft";
import { MetricEditor } from "./metric-editor";

const MOST_METRICS = 10;
const MOST_MERGED_LABELS = 30;

interface SubtaskProps {
  column: ColumnDraft;
  group?: string;
  onChange(changes: Partial<ColumnDraft>): void;
}

export function scoringFault({ columns }: Draft): string | undefined {
  const lacksLabels = (column: ColumnDraft): boolean =>
    column.metrics.some(
      (metric) => metric.kind === "f1" && !ownLabels(column).some((label) => metric.labels.includes(label)),
    );
  const column = columns.find((column) => column.use === "label" && lacksLabels(column));
  return column && `Tick the labels whose F1 counts in ${column.name}.`;
}

function Aliases({ column, onChange }: SubtaskProps): ReactNode {
  const { labels = [], aliases } = column;
  function merge(value: string, label: string): void {
    const others = aliases.filter(([alias]) => alias !== value);
    onChange({
      aliases:
        value === label
          ? others
          : [...others.map(([alias, own]): [string, string] => [alias, own === value ? label : own]), [value, label]],
    });
  }
  return (
    <details open={aliases.length > 0 || undefined}>
      <summary>Merge spellings of one label</summary>
      <div className="row">
        {labels.map((value) => (
          <SelectField
            key={value}
            label={`${value} counts as`}
            options={[...new Set([value, ...ownLabels(column)])].map((label) => ({ value: label, title: label }))}
            value={new Map(aliases).get(value) ?? value}
            onChange={({ target }) => merge(value, target.value)}
          />
        ))}
      </div>
    </details>
  );
}

function SubtaskScoring({ column, group, onChange }: SubtaskProps): ReactNode {
  const { name, metrics } = column;
  const labels = ownLabels(column);
  const setMetrics = (metrics: MetricChoice[]): void => onChange({ metrics });
  return (
    <fieldset aria-label={`Subtask ${name}`}>
      <Section level={3} title={name}>
        <p className="row labels">
          {labels.map((label) => (
            <LabelName key={label}>{label}</LabelName>
          ))}
        </p>
        {column.labels!.length > 2 && column.labels!.length <= MOST_MERGED_LABELS && (
          <Aliases column={column} onChange={onChange} />
        )}
        {metrics.map((metric, at) => (
          <MetricEditor
            // A matrix's fields keep their own text, so they start anew when the list changes.
            key={`${at} of ${metrics.length}`}
            name={at === 0 ? "Ranking metric" : `Metric ${at + 1}`}
            metric={metric}
            labels={labels}
            group={group}
            onChange={(changed) => setMetrics(metrics.with(at, changed))}
            onRemove={metrics.length > 1 ? () => setMetrics(metrics.toSpliced(at, 1)) : undefined}
          />
        ))}
        {metrics.length < MOST_METRICS && (
          <div className="row">
            <button
              type="button"
              className="button"
              onClick={() => setMetrics([...metrics, { kind: "mcc", perGroup: false }])}
            >
              Add a metric
            </button>
          </div>
        )}
      </Section>
    </fieldset>
  );
}

export function ScoringStep({ draft, change }: StepProps): ReactNode {
  return (
    <div className="sections">
      {draft.columns
        .filter(({ use }) => use === "label")
        .map((column) => (
          <SubtaskScoring
            key={column.name}
            column={column}
            group={groupOf(draft)}
            onChange={(changes) => change(withColumn(draft, column.name, changes))}
          />
        ))}
      <Checkbox
        label="Accept files with no ids"
        hint="Their rows are matched by position in the released file."
        checked={draft.byPosition}
        onChange={({ target }) => change({ byPosition: target.checked })}
      />
    </div>
  );
}
