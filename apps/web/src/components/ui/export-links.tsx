import type { ReactNode } from "react";

const TABLES = { csv: "CSV", markdown: "Markdown", latex: "LaTeX" };

interface ExportLinksProps {
  hrefOf: (format: string) => string;
  /** Whether there is a plot to go with the table. */
  plot?: boolean;
}

export function ExportLinks({ hrefOf, plot = true }: ExportLinksProps): ReactNode {
  return (
    <nav className="row exports" aria-label="Export">
      <span className="eyebrow">Export</span>
      {Object.entries(plot ? { ...TABLES, svg: "SVG" } : TABLES).map(([format, title]) => (
        <a key={format} className="button compact" href={hrefOf(format)} download>
          {title}
        </a>
      ))}
    </nav>
  );
}
