import type { ReactNode } from "react";
import { PageHeader } from "./page-header";

interface DeadEndProps {
  eyebrow: string;
  title: string;
  /** What happened, and what to do. */
  lede: string;
  children?: ReactNode;
}

export function DeadEnd({ children, ...header }: DeadEndProps): ReactNode {
  return (
    <div className="dead-end stack">
      <PageHeader {...header} />
      <div className="row">
        {children}
        <a className="button" href="/">
          See the tasks
        </a>
      </div>
    </div>
  );
}
