import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";

/** `copy` names the text, and gives it a copy button. */
export function CodeBlock({ children, copy }: { children: string; copy?: string }): ReactNode {
  return (
    <div className="code-block">
      <pre>
        <code>{children}</code>
      </pre>
      {copy && <CopyButton text={children} what={copy} />}
    </div>
  );
}
