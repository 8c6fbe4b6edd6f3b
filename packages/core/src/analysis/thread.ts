import type { Item } from "../item";
import type { ThreadPost } from "./models";

type Post = Pick<Item, "id" | "text" | "fields">;

/** The post's whole thread in reading order, each reply under its parent. Empty where the post is in no thread. */
export function postInThread(items: readonly Post[], id: string): ThreadPost[] {
  const thread = items.find((item) => item.id === id)?.fields.thread;
  if (!thread) return [];
  const posts = new Map(items.filter((item) => item.fields.thread === thread).map((post) => [post.id, post]));
  // A reply whose parent was deleted hangs under the source.
  const parentOf = ({ id, fields }: Post): Post | undefined =>
    id === thread ? undefined : (posts.get(fields.parent ?? "") ?? posts.get(thread));

  const replies = new Map<Post | undefined, Post[]>();
  for (const post of posts.values()) {
    const parent = parentOf(post);
    (replies.get(parent) ?? replies.set(parent, []).get(parent)!).push(post);
  }
  const ancestors = new Set<Post>();
  for (let post = parentOf(posts.get(id)!); post && !ancestors.has(post); post = parentOf(post)) ancestors.add(post);
  const roleOf = (post: Post): ThreadPost["role"] => {
    if (post.id === id) return "target";
    if (ancestors.has(post)) return "ancestor";
    return parentOf(post)?.id === id ? "reply" : "other";
  };

  // The roots come off the stack first. The rest lie under them only so that posts whose parents loop are shown too.
  const stack = [...(replies.get(undefined) ?? []), ...posts.values()].reverse().map((post) => ({ post, depth: 0 }));
  const shown = new Map<Post, ThreadPost>();
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { post, depth } = next;
    if (shown.has(post)) continue;
    shown.set(post, { id: post.id, text: post.text, depth, role: roleOf(post) });
    for (const reply of (replies.get(post) ?? []).toReversed()) stack.push({ post: reply, depth: depth + 1 });
  }
  return [...shown.values()];
}
