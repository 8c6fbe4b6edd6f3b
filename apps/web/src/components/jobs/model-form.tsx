"use client";

import { describeSize } from "@stancebench/formats/limits";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { type Option, SelectField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { phaseApiPath } from "@/lib/paths";
import { sendModel } from "./send-model";

interface ModelFormProps {
  task: string;
  phase: string;
  teams: Option[];
  subtasks: (Option & { labels: string[] })[];
  maxBytes: number;
}

const SOURCES = [
  { value: "archive", title: "An archive" },
  { value: "hub", title: "The model hub" },
];

export function ModelForm({ task, phase, teams, subtasks, maxBytes }: ModelFormProps): ReactNode {
  const [source, setSource] = useState("archive");
  const [subtask, setSubtask] = useState(subtasks[0]!.value);
  const [sent, setSent] = useState<number>();
  const [error, setError] = useState<string>();
  const { labels } = subtasks.find(({ value }) => value === subtask)!;
  const sending = sent !== undefined;

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (sending) return;
    const fields = [...new FormData(event.currentTarget)];
    const archive = fields.map(([, value]) => value).find((value) => value instanceof File);
    const typed = fields.flatMap(([name, value]) => (typeof value === "string" && value ? [[name, value]] : []));
    if (archive && archive.size > maxBytes) {
      return setError(`This archive is ${describeSize(archive.size)}, and the limit is ${describeSize(maxBytes)}.`);
    }
    setError(undefined);
    setSent(0);
    try {
      const path = phaseApiPath({ task, phase }, "models");
      window.location.assign((await sendModel(path, new URLSearchParams(typed), archive, setSent)).url);
    } catch (refusal) {
      setError((refusal as Error).message);
    }
    setSent(undefined);
  }

  return (
    <form className="stack" onSubmit={onSubmit}>
      <div className="row">
        <SelectField label="Team" name="team" options={teams} />
        <SelectField
          label="Subtask"
          name="subtask"
          options={subtasks}
          value={subtask}
          onChange={({ target }) => setSubtask(target.value)}
        />
        <SelectField label="From" options={SOURCES} value={source} onChange={({ target }) => setSource(target.value)} />
      </div>
      {source === "hub" ? (
        <TextField
          key="hub"
          label="Hub id"
          name="hub"
          required
          placeholder="owner/model"
          hint="Add @revision for another branch or commit. It is pinned to a commit now, so later pushes change nothing."
        />
      ) : (
        <TextField
          key="archive"
          label="Model archive"
          name="archive"
          type="file"
          required
          hint={`A zip, tar or tar.gz of the folder with the model and its tokenizer, up to ${describeSize(maxBytes)}.`}
        />
      )}
      <div className="model-options">
        <TextField label="First text" name="text" placeholder="{text}" hint="Item fields go in braces." />
        <TextField
          label="Second text"
          name="pair"
          placeholder="{claim}"
          hint="By default the claim, if items have one. Write none for a single text."
        />
        <TextField
          label="Label map"
          name="labelMap"
          placeholder={labels
            .slice(0, 3)
            .map((label, at) => `${at}=${label}`)
            .join(",")}
          hint="Needed unless the model’s labels have the task’s names."
        />
        <TextField
          label="Longest input"
          name="maxLength"
          type="number"
          min={8}
          hint="In tokens. By default, as many as the model reads."
        />
      </div>
      <TextField label="Description (optional)" name="description" maxLength={200} />
      {error && <Notice tone="bad">{error}</Notice>}
      {sending && source === "archive" && <progress aria-label="Upload" value={sent} />}
      <div className="row">
        <button type="submit" className="button primary" aria-busy={sending} aria-disabled={sending}>
          Submit the model
        </button>
      </div>
    </form>
  );
}
