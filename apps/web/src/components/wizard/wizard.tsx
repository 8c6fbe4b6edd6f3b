"use client";

import type { DraftReport } from "@stancebench/competition/views/authoring";
import { counted } from "@stancebench/core/wording";
import type { Finding } from "@stancebench/tasks/authoring/findings";
import type { Inspection } from "@stancebench/tasks/authoring/inspect";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { DropZone } from "@/components/upload/drop-zone";
import { choicesOf, type Draft, draftOf } from "./draft";
import { ReportView } from "./report-view";
import { SIZE_LIMIT, sendTables } from "./send";
import { STEPS, stepOf } from "./steps";
import { useRequests } from "./use-requests";

const LAST = STEPS.length - 1;

/** The tables stay in the browser and go with each request, so the site keeps nothing of a task that is never made. */
export function Wizard(): ReactNode {
  const [at, setAt] = useState(0);
  const [files, setFiles] = useState<File[]>([]);
  const [draft, setDraft] = useState<Draft>();
  const [report, setReport] = useState<DraftReport>();
  const { busy, error, setError, run } = useRequests();
  const frame = useRef<HTMLDivElement>(null);
  const { title, note, Fields, faultOf } = STEPS[at]!;

  useEffect(() => {
    if (!draft || report?.url) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [draft, report]);

  useEffect(() => {
    if (report?.url) location.assign(report.url);
  }, [report]);

  function goTo(step: number): void {
    setAt(step);
    setError(undefined);
    frame.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function inspect(chosen: File[]): Promise<void> {
    return run(async () => {
      const inspection = await sendTables<Inspection>("tables", chosen);
      setFiles(chosen);
      setDraft(draftOf(inspection, draft));
    });
  }

  async function advance(): Promise<void> {
    const fault = draft ? faultOf?.(draft) : "Choose a labelled table first.";
    if (fault) throw new Error(fault);
    if (at >= LAST - 1) {
      const choices = JSON.stringify(choicesOf(draft!));
      setReport(await sendTables<DraftReport>(`tasks?check=${at < LAST}`, files, { choices }));
    }
    goTo(Math.min(at + 1, LAST));
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!report?.url) void run(advance);
  }

  function fixOf({ choice, severity }: Finding): ReactNode {
    const step = stepOf(choice) ?? (severity === "error" ? 0 : undefined);
    if (step === undefined) return null;
    return (
      <button type="button" className="button compact" onClick={() => goTo(step)}>
        Go to {STEPS[step]!.title}
      </button>
    );
  }

  const isWaiting = busy || !!report?.url;
  return (
    <form className="stack" onSubmit={onSubmit}>
      <ol className="wizard-steps plain-list" aria-label="Steps">
        {STEPS.map((step, place) => (
          <li key={step.title}>
            <button
              type="button"
              aria-label={`Step ${place + 1}: ${step.title}`}
              aria-current={place === at ? "step" : undefined}
              disabled={place > at}
              onClick={() => goTo(place)}
            >
              {place + 1}
              <span>. {step.title}</span>
            </button>
          </li>
        ))}
      </ol>
      <div ref={frame} className="wizard-step" tabIndex={-1}>
        <Section title={title} note={note}>
          {at === 0 && (
            <DropZone
              label="Labelled tables"
              files={files}
              hint={`CSV, TSV, xlsx or JSON Lines, up to ${SIZE_LIMIT} in all`}
              onFiles={inspect}
              onError={setError}
            />
          )}
          {at === 0 && draft && (
            <Notice tone="good" title="Read.">
              {draft.tables.map(({ file, rows }) => `${file} has ${counted(rows, "row")}.`).join(" ")}
            </Notice>
          )}
          {Fields && draft && <Fields draft={draft} change={(changes) => setDraft({ ...draft, ...changes })} />}
          {at === LAST && report && <ReportView report={report} fixOf={fixOf} />}
        </Section>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="row">
        {at > 0 && (
          <button type="button" className="button" onClick={() => goTo(at - 1)}>
            Back
          </button>
        )}
        {(at < LAST || report?.outline) && (
          <button type="submit" className="button primary" aria-busy={isWaiting} aria-disabled={isWaiting}>
            {at === LAST ? "Create the draft" : at === LAST - 1 ? "Check the task" : "Next"}
          </button>
        )}
      </div>
    </form>
  );
}
