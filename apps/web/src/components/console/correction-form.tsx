"use client";

import type { CorrectionView } from "@stancebench/competition/views/correction";
import { useRouter } from "next/navigation";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { SelectField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { DropZone } from "@/components/upload/drop-zone";
import { taskApiPath } from "@/lib/paths";
import { CorrectionChanges } from "./correction-changes";

interface Answer {
  preview?: CorrectionView;
  error?: string;
}

async function post(url: string, body: FormData): Promise<Answer> {
  try {
    const response = await fetch(url, { method: "POST", body });
    const reply = await response.json();
    if (!response.ok) return { error: reply.error ?? reply.problems[0].message };
    return reply.state === "checked" ? { preview: reply } : {};
  } catch {
    return { error: "The file was not sent. If it has changed since you chose it, choose it again." };
  }
}

/** Nothing is applied before its changes have been shown. */
export function CorrectionForm({ task, splits }: { task: string; splits: string[] }): ReactNode {
  const router = useRouter();
  const [split, setSplit] = useState(splits.at(-1)!);
  const [files, setFiles] = useState<File[]>([]);
  const [{ preview, error }, setAnswer] = useState<Answer>({});
  const [sending, setSending] = useState(false);

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (sending) return;
    if (files.length !== 1) return setAnswer({ error: "Choose one table of corrected labels." });
    const form = event.currentTarget;
    const body = new FormData(form);
    body.set("file", files[0]!);
    body.set("check", String(!preview));
    setSending(true);
    const answer = await post(taskApiPath(task, `splits/${split}/corrections`), body);
    setSending(false);
    setAnswer(answer);
    if (answer.error || answer.preview) return;
    setFiles([]);
    form.querySelector<HTMLInputElement>("[name=reason]")!.value = "";
    router.refresh();
  }

  return (
    <form className="stack" onSubmit={onSubmit}>
      <div className="row">
        <SelectField
          label="Split"
          options={splits.map((id) => ({ value: id, title: id }))}
          value={split}
          disabled={sending}
          onChange={({ target }) => {
            setSplit(target.value);
            setAnswer({});
          }}
        />
        <TextField label="Reason" name="reason" required autoComplete="off" />
      </div>
      <DropZone
        label="Corrected labels"
        files={files}
        hint="An id column and the label columns, for the changed rows or for all. “(unscored)” drops a label."
        onFiles={(chosen) => {
          if (sending) return;
          setFiles(chosen);
          setAnswer({});
        }}
        onError={(message) => setAnswer({ error: message })}
      />
      {error && <Notice tone="bad">{error}</Notice>}
      <div role="status">{preview && <CorrectionChanges correction={preview} open />}</div>
      <div>
        <button type="submit" className="button primary" aria-busy={sending} aria-disabled={sending}>
          {preview ? "Apply and re-score" : "Preview the changes"}
        </button>
      </div>
    </form>
  );
}
