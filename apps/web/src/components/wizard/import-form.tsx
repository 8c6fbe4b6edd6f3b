"use client";

import type { DraftReport } from "@stancebench/competition/views/authoring";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { DropZone } from "@/components/upload/drop-zone";
import { ID_PATTERN } from "./description-step";
import { ReportView } from "./report-view";
import { SIZE_LIMIT, sendTables } from "./send";
import { useRequests } from "./use-requests";

export function ImportForm(): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const [id, setId] = useState("");
  const [report, setReport] = useState<DraftReport>();
  const { busy, error, setError, run } = useRequests();
  const isChecked = report?.outline !== undefined;

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void run(async () => {
      if (files.length === 0) throw new Error("Choose an exported task first.");
      const answer = await sendTables<DraftReport>(`imports?check=${!isChecked}`, files, { id });
      if (answer.url) location.assign(answer.url);
      else setReport(answer);
    });
  }

  function onFiles(chosen: File[]): void {
    setFiles(chosen);
    setReport(undefined);
    setError(undefined);
  }

  return (
    <form className="stack" onSubmit={onSubmit}>
      <DropZone
        label="Exported task"
        files={files}
        hint={`A zip of a task folder, up to ${SIZE_LIMIT}`}
        onFiles={onFiles}
        onError={setError}
      />
      <TextField
        label="New id (optional)"
        hint="Needed only if the task’s own id is taken on this site."
        pattern={ID_PATTERN}
        value={id}
        onChange={({ target }) => setId(target.value)}
      />
      {report && (
        <>
          <h2>Review</h2>
          <ReportView report={report} />
        </>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="row">
        <button type="submit" className="button primary" aria-busy={busy} aria-disabled={busy}>
          {isChecked ? "Create the draft" : "Check the task"}
        </button>
      </div>
    </form>
  );
}
