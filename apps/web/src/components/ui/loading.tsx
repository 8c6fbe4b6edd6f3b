import { type ReactNode, Suspense } from "react";

/** Sends the rest of the page at once, and a slow part when it is ready. */
export function WhenReady({ waiting, children }: { waiting: string; children: ReactNode }): ReactNode {
  const placeholder = (
    <div className="skeleton tight" role="status">
      <p className="muted small">{waiting}…</p>
      <span />
      <span />
      <span />
    </div>
  );
  return <Suspense fallback={placeholder}>{children}</Suspense>;
}
