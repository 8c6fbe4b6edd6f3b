"use client";

import { type ReactNode, type SubmitEvent, startTransition, useActionState, useEffect, useRef } from "react";
import type { FormAction } from "@/actions/form-state";
import { CodeBlock } from "./code-block";
import { Notice } from "./notice";

interface ActionFormProps {
  action: FormAction;
  /** The button's text. */
  submit: string;
  /** Tells a screen reader which of several like buttons this is. */
  about?: string;
  /** The button's classes. */
  look?: string;
  /** Puts the fields and the button on one line. */
  inline?: boolean;
  values?: Record<string, string | undefined>;
  /** A question to ask before a change that is hard to undo. */
  confirm?: string;
  /** The form edits something, so its fields stay filled once it is saved. */
  edits?: boolean;
  children?: ReactNode;
}

/** A form that posts to a Server Action, with or without JavaScript, and shows its answer. */
export function ActionForm(props: ActionFormProps): ReactNode {
  const { action, submit, about, look = "primary", inline = false, values = {}, confirm, edits, children } = props;
  const [state, send, pending] = useActionState(action, {});
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (state.done && !edits) form.current?.reset();
  }, [state, edits]);

  // Left to itself, React would also empty the fields after an error.
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending || (confirm && !window.confirm(confirm))) return;
    const data = new FormData(event.currentTarget);
    startTransition(() => send(data));
  }

  return (
    <form ref={form} className="stack" action={send} onSubmit={onSubmit}>
      {Object.entries(values).map(([name, value = ""]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div className={inline ? "row bottom" : "stack"}>
        {children}
        <button type="submit" className={`button ${look}`} aria-busy={pending} aria-disabled={pending}>
          {submit}
          {about && <span className="visually-hidden"> {about}</span>}
        </button>
      </div>
      {state.error && !pending && <Notice tone="bad">{state.error}</Notice>}
      {state.done && (
        <div className="tight" role="status">
          <Notice tone="good">{state.done}</Notice>
          {state.secret && <CodeBlock copy={state.secret.name}>{state.secret.value}</CodeBlock>}
        </div>
      )}
    </form>
  );
}
