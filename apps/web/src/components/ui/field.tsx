import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

type Control = (ids: { id: string; "aria-describedby"?: string }) => ReactNode;

function Field({ label, hint, control }: Labelled & { control: Control }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p className="muted small" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return <Field label={label} hint={hint} control={(ids) => <input {...ids} {...input} />} />;
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Field label={label} hint={hint} control={(ids) => <textarea rows={5} {...ids} {...area} />} />;
}

export function Checkbox({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className="choice">
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <span className="subline">{hint}</span>}
      </span>
    </label>
  );
}

export interface Option {
  value: string;
  title: string;
}

type SelectFieldProps = Labelled & ComponentProps<"select"> & { options: Option[] };

export function SelectField({ label, hint, options, ...select }: SelectFieldProps): ReactNode {
  const control: Control = (ids) => (
    <select {...ids} {...select}>
      {options.map(({ value, title }) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </select>
  );
  return <Field label={label} hint={hint} control={control} />;
}
