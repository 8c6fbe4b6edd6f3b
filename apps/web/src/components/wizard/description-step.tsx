import { slugOf } from "@stancebench/tasks/authoring/choices";
import type { ReactNode } from "react";
import { TextArea, TextField } from "@/components/ui/field";
import { Markdown } from "@/components/ui/markdown";
import type { StepProps } from "./draft";

export const ID_PATTERN = "[a-z0-9][a-z0-9_\\-]{0,63}";

export function DescriptionStep({ draft, change }: StepProps): ReactNode {
  const { title, id, summary, description, citation, licence } = draft;
  const followsTitle = id === slugOf(title, "-");
  return (
    <>
      <div className="row top">
        <TextField
          label="Title"
          required
          maxLength={200}
          value={title}
          onChange={({ target: { value } }) => change({ title: value, id: followsTitle ? slugOf(value, "-") : id })}
        />
        <TextField
          label="Id"
          hint="Lower-case letters, digits, - and _. It is in the task’s address for good."
          required
          pattern={ID_PATTERN}
          value={id}
          onChange={({ target }) => change({ id: target.value })}
        />
      </div>
      <TextField
        label="Summary"
        hint="One sentence for the list of tasks."
        maxLength={500}
        value={summary}
        onChange={({ target }) => change({ summary: target.value })}
      />
      <TextArea
        label="Description"
        hint="Markdown. The labels, metrics and file format are added for you."
        rows={9}
        maxLength={100_000}
        value={description}
        onChange={({ target }) => change({ description: target.value })}
      />
      {description.trim() && (
        <section className="card tight" aria-label="Preview">
          <p className="eyebrow">Preview</p>
          <Markdown>{description}</Markdown>
        </section>
      )}
      <div className="row">
        <TextField
          label="Who made the data (optional)"
          value={citation}
          onChange={({ target }) => change({ citation: target.value })}
        />
        <TextField
          label="Its licence (optional)"
          value={licence}
          onChange={({ target }) => change({ licence: target.value })}
        />
      </div>
    </>
  );
}
