import type { ReactNode } from "react";

interface SectionProps {
  title: string;
  /** The anchor that links can point at. */
  id?: string;
  note?: ReactNode;
  action?: ReactNode;
  level?: 2 | 3;
  children: ReactNode;
}

export function Section({ title, id, note, action, level = 2, children }: SectionProps): ReactNode {
  const Heading = `h${level}` as const;
  return (
    <section className="stack" id={id}>
      <header className="tight">
        <div className="row spread">
          <Heading>{title}</Heading>
          {action}
        </div>
        {note && <p className="muted measure">{note}</p>}
      </header>
      {children}
    </section>
  );
}
