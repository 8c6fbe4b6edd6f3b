import type { ItemText } from "@stancebench/competition/views/analysis";
import type { Paged } from "@stancebench/competition/views/paging";
import type { ThreadPost } from "@stancebench/core/analysis/models";
import { counted } from "@stancebench/core/wording";
import type { CSSProperties, ReactNode } from "react";
import { LabelName } from "@/components/ui/badge";
import { Pager } from "@/components/ui/pager";
import { oneOf, type Query, withQuery } from "@/lib/query";

const CONTEXT_CHARACTERS = 240;
const SHOWN_REPLIES = 2;

/** Links between posts, which the thread itself shows. */
const STRUCTURAL_FIELDS = ["thread", "parent"];

/** The way down from the source to the post; for a source post, the first answers that it drew. */
function contextOf(thread: ThreadPost[]): ThreadPost[] {
  const line = thread.filter(({ role }) => role === "ancestor" || role === "target");
  if (line.length === 1) return [...line, ...thread.filter(({ role }) => role === "reply").slice(0, SHOWN_REPLIES)];
  return line;
}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > CONTEXT_CHARACTERS ? `${characters.slice(0, CONTEXT_CHARACTERS).join("")}…` : text;
}

function Post({ text }: { text: string }): ReactNode {
  return (
    <p className="post" dir="auto">
      {text.replace(/\n\s*\n/g, "\n\n") || <i className="muted">This post has no text.</i>}
    </p>
  );
}

function Thread({ posts, whole }: { posts: ThreadPost[]; whole: boolean }): ReactNode {
  return (
    <ol className="thread plain-list" aria-label="Thread">
      {posts.map(({ id, text, depth, role }) => (
        <li key={id} aria-current={role === "target" || undefined} style={{ "--depth": depth } as CSSProperties}>
          <Post text={whole || role === "target" ? text : shortened(text)} />
        </li>
      ))}
    </ol>
  );
}

/** Who gave an item which label. */
export function Verdict({ by, label, children }: { by: string; label: string; children?: ReactNode }): ReactNode {
  return (
    <span>
      <span className="muted">{by}</span> <LabelName>{label}</LabelName> {children}
    </span>
  );
}

interface ItemListProps<Item> {
  list: Paged & { items: Item[] };
  verdicts: (item: Item) => ReactNode;
  /** The page's address. Its `page` and `thread` belong to this list. */
  path: string;
  query: Query;
}

/** Only one whole thread is sent at a time, since a thread can have hundreds of posts. */
export function ItemList<Item extends ItemText & { id: string }>({
  list,
  verdicts,
  path,
  query,
}: ItemListProps<Item>): ReactNode {
  return (
    <>
      <ol className="items ruled plain-list" aria-label="Items">
        {list.items.map((item) => {
          const { id, text, fields, thread } = item;
          const whole = oneOf(query, "thread") === id;
          const context = contextOf(thread);
          const toggle = withQuery(path, { ...query, thread: whole ? undefined : id });
          return (
            <li key={id} id={`item-${id}`} className="item">
              <p className="row small">{verdicts(item)}</p>
              {thread.length > 0 ? <Thread posts={whole ? thread : context} whole={whole} /> : <Post text={text} />}
              <p className="row item-facts">
                <code>{id}</code>
                {Object.entries(fields).map(
                  ([name, value]) => !STRUCTURAL_FIELDS.includes(name) && <span key={name}>{`${name}: ${value}`}</span>,
                )}
                {thread.length > 1 && (
                  <a href={`${toggle}#item-${encodeURIComponent(id)}`}>
                    {whole ? "Fold the thread" : `Whole thread (${counted(thread.length, "post")})`}
                  </a>
                )}
              </p>
            </li>
          );
        })}
      </ol>
      <Pager {...list} hrefOf={(page) => `${withQuery(path, { ...query, thread: undefined, page })}#items`} />
    </>
  );
}
