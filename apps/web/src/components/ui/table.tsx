import type { ReactNode } from "react";

/** Scrolls sideways where it is too wide for the screen. */
export function ScrollFrame({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div className="table-frame" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

interface TableProps {
  label: string;
  className?: string;
  /** The heading row's cells. */
  head: ReactNode;
  children: ReactNode;
}

export function Table({ label, className, head, children }: TableProps): ReactNode {
  return (
    <ScrollFrame label={label}>
      <table className={className} aria-label={label}>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </ScrollFrame>
  );
}

export function NumberHeadings({ titles }: { titles: string[] }): ReactNode {
  return titles.map((title) => (
    <th key={title} className="number">
      {title}
    </th>
  ));
}
