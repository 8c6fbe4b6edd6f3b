import { postInThread } from "@stancebench/core/analysis/thread";
import { canReadItems } from "../tasks/access";
import { storedItems } from "../tasks/gold-store";
import type { Phase } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { ItemText } from "../views/analysis";
import { type Paged, type PageQuery, pageOf } from "../views/paging";

/** Each item brings its thread, which can have hundreds of posts. */
const USUAL_PAGE_SIZE = 20;
const LARGEST_PAGE_SIZE = 100;

/** One page of rows, each joined to its item's text, for a viewer who may read the split. */
export async function pageWithTexts<T extends { id: string }>(
  viewer: Viewer,
  phase: Phase,
  all: readonly T[],
  { page, pageSize = USUAL_PAGE_SIZE }: PageQuery,
): Promise<(Paged & { items: (T & ItemText)[] }) | undefined> {
  if (!(await canReadItems(viewer, phase))) return undefined;
  const { rows, ...paging } = pageOf(all, { page, pageSize: Math.min(pageSize, LARGEST_PAGE_SIZE) });
  const items = await storedItems(phase.goldId);
  const wanted = new Set(rows.map(({ id }) => id));
  // An unscored row can repeat a scored id, and must not lend it its text.
  const scored = items.filter(({ id, labels }) => wanted.has(id) && Object.keys(labels).length > 0);
  const byId = new Map(scored.map((item) => [item.id, item]));
  return {
    ...paging,
    items: rows.map((row) => {
      const { text, fields } = byId.get(row.id)!;
      return { ...row, text, fields, thread: postInThread(items, row.id) };
    }),
  };
}
