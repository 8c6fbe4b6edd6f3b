import type { Problem } from "@stancebench/core/problem";
import type { Subtask } from "@stancebench/core/task";
import type { ReadOptions } from "@stancebench/formats/options";
import type { ReactNode } from "react";
import { type Option, SelectField } from "@/components/ui/field";

type Choice = NonNullable<Problem["choice"]>;

interface ChoicesProps {
  problems: Problem[];
  subtasks: Subtask[];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

type ControlProps = ChoicesProps & { values: string[] };

function optionsOf(none: string, values: string[]): Option[] {
  return [{ value: "", title: none }, ...values.map((value) => ({ value, title: value }))];
}

/** An empty value takes the key out, and a record with no keys is no choice at all. */
function withEntry(
  record: Record<string, string> | undefined,
  key: string,
  value: string,
): Record<string, string> | undefined {
  const entries = Object.entries({ ...record, [key]: value }).filter(([, each]) => each !== "");
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function ColumnChoice({ values, subtasks, options, onChange }: ControlProps): ReactNode {
  return subtasks.map(({ id, title }) => (
    <SelectField
      key={id}
      label={`${title} column`}
      options={optionsOf("Not entered", values)}
      value={options.columns?.[id] ?? ""}
      onChange={({ target }) => onChange({ ...options, columns: withEntry(options.columns, id, target.value) })}
    />
  ));
}

function SubtaskChoice({ values, options, onChange }: ControlProps): ReactNode {
  return (
    <SelectField
      label="Subtask"
      options={optionsOf("Choose…", values)}
      value={options.subtask ?? ""}
      onChange={({ target }) => onChange({ ...options, subtask: target.value || undefined })}
    />
  );
}

function LabelMapChoice({ values, problems, subtasks, options, onChange }: ControlProps): ReactNode {
  const concerned = subtasks.filter(({ id }) => problems.some(({ subtask = id }) => subtask === id));
  const labels = [...new Set(concerned.flatMap((subtask) => subtask.labels))];
  return values.map((value) => (
    <SelectField
      key={value}
      label={`“${value}” means`}
      options={optionsOf("Choose…", labels)}
      value={new Map(Object.entries(options.labelMap ?? {})).get(value) ?? ""}
      onChange={({ target }) => onChange({ ...options, labelMap: withEntry(options.labelMap, value, target.value) })}
    />
  ));
}

const CONTROLS: Record<Choice["option"], { question: string; Control: (props: ControlProps) => ReactNode }> = {
  column: { question: "Which column holds your predictions?", Control: ColumnChoice },
  subtask: { question: "Which subtask is this file for?", Control: SubtaskChoice },
  labelMap: { question: "Which label does each value stand for?", Control: LabelMapChoice },
};

/** The controls that settle a refusal with no change to the file. Problems that ask the same question share one. */
export function Choices(props: ChoicesProps): ReactNode {
  return Object.entries(CONTROLS).map(([option, { question, Control }]) => {
    const problems = props.problems.filter(({ choice }) => choice?.option === option);
    const values = [...new Set(problems.flatMap(({ choice }) => choice!.values))];
    if (values.length === 0) return null;
    return (
      <fieldset key={option} className="choices">
        <legend>{question}</legend>
        <div className="row">
          <Control {...props} problems={problems} values={values} />
        </div>
      </fieldset>
    );
  });
}
