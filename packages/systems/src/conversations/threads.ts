import { Failure } from "@stancebench/core/errors";
import type { Item } from "@stancebench/core/item";

type Post = Pick<Item, "id" | "fields">;

/** Attention over a branch grows with the square of its length. */
const MAX_BRANCH_POSTS = 500;

/** A thread as a tree over positions in a list of posts. */
export interface Thread {
  id: string;
  /** Every path from the thread's first post to a post that has no reply. Each post is in at least one. */
  branches: number[][];
}

/**
 * The position of each post's parent, or -1 for a thread's first post. A post whose parent was deleted replies to the
 * source, and where the source itself is absent each such post starts a branch.
 */
export function parentsOf(posts: readonly Post[]): Int32Array {
  const positions = new Map(posts.map(({ id }, position) => [id, position]));
  const parents = Int32Array.from(posts, ({ id, fields }) => {
    if (fields.thread === id) return -1;
    const parent = positions.get(fields.parent ?? "");
    if (parent !== undefined && posts[parent]!.fields.thread === fields.thread) return parent;
    return positions.get(fields.thread ?? "") ?? -1;
  });
  refuseCycles(posts, parents);
  return parents;
}

function refuseCycles(posts: readonly Post[], parents: Int32Array): void {
  const reachedFrom = new Int32Array(parents.length).fill(-1);
  for (let start = 0; start < parents.length; start++) {
    let post = start;
    for (; post >= 0 && reachedFrom[post]! < 0; post = parents[post]!) reachedFrom[post] = start;
    if (post >= 0 && reachedFrom[post] === start) {
      throw new Failure(
        `Post ${posts[post]!.id} is a reply to itself or to one of its own replies. Correct its parent.`,
      );
    }
  }
}

/** From the thread's first post down to `post`, or the last `limit` posts of that path. */
export function pathTo(post: number, parents: Int32Array, limit = Number.POSITIVE_INFINITY): number[] {
  const path: number[] = [];
  for (let at = post; at >= 0 && path.length < limit; at = parents[at]!) path.push(at);
  return path.reverse();
}

/** Branches come in depth-first order, so neighbours share most of their posts. */
export function threadsOf(posts: readonly Post[]): Thread[] {
  const parents = parentsOf(posts);
  const replies = posts.map((): number[] => []);
  const pending: number[] = [];
  for (let post = posts.length - 1; post >= 0; post--) (replies[parents[post]!] ?? pending).push(post);

  const threads = new Map<string, Thread>();
  while (pending.length > 0) {
    const post = pending.pop()!;
    for (const reply of replies[post]!) pending.push(reply);
    if (replies[post]!.length > 0) continue;
    const id = posts[post]!.fields.thread ?? posts[post]!.id;
    if (!threads.has(id)) threads.set(id, { id, branches: [] });
    const branch = pathTo(post, parents);
    if (branch.length > MAX_BRANCH_POSTS) {
      throw new Failure(
        `Thread ${id} has a chain of ${branch.length} replies. Cut it to ${MAX_BRANCH_POSTS} or fewer.`,
      );
    }
    threads.get(id)!.branches.push(branch);
  }
  return [...threads.values()];
}
