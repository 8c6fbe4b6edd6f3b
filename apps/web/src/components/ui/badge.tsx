import type { ReactNode } from "react";
import type { Tone } from "./notice";

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** One of a subtask's labels, spelt as a file must spell it. */
export function LabelName({ children }: { children: string }): ReactNode {
  return <code className="label-name">{children}</code>;
}
