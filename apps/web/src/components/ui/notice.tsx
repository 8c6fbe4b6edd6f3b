import type { ReactNode } from "react";

export type Tone = "info" | "good" | "warn" | "bad";

interface NoticeProps {
  tone?: Tone;
  /** Runs into the text, so end it with a full stop. */
  title?: string;
  children?: ReactNode;
}

export function Notice({ tone, title, children }: NoticeProps): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
      {title && <strong className="notice-title">{title} </strong>}
      {children}
    </div>
  );
}
