import { formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";

interface PagerProps {
  page: number;
  pageSize: number;
  total: number;
  hrefOf: (page: number) => string;
}

export function Pager({ page, pageSize, total, hrefOf }: PagerProps): ReactNode {
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (pages === 1 && page === 1) return null;
  return (
    <nav className="row spread" aria-label="Pages">
      <p className="muted small">
        {page > pages
          ? `There is no page ${formatCount(page)}`
          : `${formatCount((page - 1) * pageSize + 1)}–${formatCount(Math.min(total, page * pageSize))} of ${formatCount(total)}`}
      </p>
      <div className="row">
        {page > 1 && (
          <a className="button" rel="prev" href={hrefOf(Math.min(page - 1, pages))}>
            Previous
          </a>
        )}
        {page < pages && (
          <a className="button" rel="next" href={hrefOf(page + 1)}>
            Next
          </a>
        )}
      </div>
    </nav>
  );
}
