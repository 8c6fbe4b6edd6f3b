"use client";

import type { Subtask } from "@stancebench/core/task";
import { describeSize, UPLOAD_LIMITS } from "@stancebench/formats/limits";
import type { ReadOptions } from "@stancebench/formats/options";
import { useRouter } from "next/navigation";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { type Option, SelectField, TextField } from "@/components/ui/field";
import { phaseApiPath } from "@/lib/paths";
import { describeOptions } from "@/lib/wording";
import { Choices } from "./choices";
import { DropZone } from "./drop-zone";
import { OutcomeView } from "./outcome";
import { type Outcome, sendUpload } from "./send";

interface UploadFormProps {
  task: string;
  subtasks: Subtask[];
  phase: string;
  teams: Option[];
}

const HINT = `CSV, TSV, JSON, xlsx or a zip, up to ${describeSize(UPLOAD_LIMITS.uploadBytes)}`;

export function UploadForm({ task, subtasks, phase, teams }: UploadFormProps): ReactNode {
  const router = useRouter();
  const [files, setFiles] = useState<File[]>([]);
  const [options, setOptions] = useState<ReadOptions>({});
  const [sending, setSending] = useState<"score" | "check">();
  const [outcome, setOutcome] = useState<Outcome>();
  const outcomeFrame = useRef<HTMLDivElement>(null);
  const chosen = describeOptions(options);

  useEffect(() => {
    if (outcome) outcomeFrame.current?.focus();
  }, [outcome]);

  // Choices made for one file must never be applied to the next.
  function startAgain(next: File[]): void {
    setFiles(next);
    setOptions({});
    setOutcome(undefined);
  }

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (sending) return;
    const form = event.currentTarget;
    const fields = new FormData(form, event.nativeEvent.submitter);
    setSending(fields.has("check") ? "check" : "score");
    const result = await sendUpload(phaseApiPath({ task, phase }, "submissions"), fields, files, options);
    if (result.kind === "scored") {
      startAgain([]);
      form.querySelector<HTMLInputElement>("[name=description]")!.value = "";
      // The page shows what is left of the quota.
      router.refresh();
    }
    setOutcome(result);
    setSending(undefined);
  }

  const result = outcome && (
    <div ref={outcomeFrame} className="outcome stack" tabIndex={-1}>
      <OutcomeView outcome={outcome} subtasks={subtasks} />
      {outcome.kind === "refused" && (
        <Choices problems={outcome.problems} subtasks={subtasks} options={options} onChange={setOptions} />
      )}
    </div>
  );

  return (
    <form className="stack" onSubmit={onSubmit}>
      {outcome?.kind === "scored" && result}
      <div className="row">
        {teams.length > 1 ? (
          <SelectField label="Team" name="team" options={teams} />
        ) : (
          <input type="hidden" name="team" value={teams[0]!.value} />
        )}
        <TextField
          label="Description (optional)"
          name="description"
          maxLength={200}
          placeholder="RoBERTa-large, seed 3"
        />
      </div>
      <DropZone
        files={files}
        hint={HINT}
        onFiles={startAgain}
        onError={(message) => setOutcome({ kind: "failed", message })}
      />
      {outcome?.kind !== "scored" && result}
      {chosen && (
        <p className="row small">
          <span className="wraps">Reading with {chosen}</span>
          <button type="button" className="button compact" onClick={() => setOptions({})}>
            Clear
          </button>
        </p>
      )}
      <div className="row">
        <button type="submit" className="button primary" aria-busy={sending === "score"} aria-disabled={!!sending}>
          Submit and score
        </button>
        <button
          type="submit"
          name="check"
          value="true"
          className="button"
          aria-busy={sending === "check"}
          aria-disabled={!!sending}
        >
          Check only
        </button>
      </div>
    </form>
  );
}
