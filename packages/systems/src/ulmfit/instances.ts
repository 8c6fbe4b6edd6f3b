import type { Item } from "@stancebench/core/item";
import { parentsOf, pathTo } from "../conversations/threads";
import { MARKERS, tokenise } from "../words/tokenise";
import type { Vocabulary } from "../words/vocabulary";

/** What the classifier reads of one item. */
export interface Instance {
  /** The end of the branch from the source to the post. */
  ids: number[];
  /** How many of those words are the post's own. */
  postLength: number;
}

type Text = Omit<Item, "labels">;

/** A claim stands where a thread's source does, and its text is a reply to it. */
function wordsOf({ id, text, fields }: Text): { claim: string[]; post: string[] } {
  return {
    claim: fields.claim === undefined ? [] : [MARKERS.source, ...tokenise(fields.claim, "mark")],
    post: [fields.thread === id ? MARKERS.source : MARKERS.reply, ...tokenise(text, "mark")],
  };
}

/** The task's own text, for the language model: each post once, and a claim whenever it changes. */
export function runningText(items: readonly Text[]): string[] {
  return items.flatMap((item, at) => {
    const { claim, post } = wordsOf(item);
    return item.fields.claim === items[at - 1]?.fields.claim ? post : [...claim, ...post];
  });
}

export function instancesOf(items: readonly Text[], vocabulary: Vocabulary, maxWords: number): Instance[] {
  const texts = items.map(wordsOf);
  const parents = parentsOf(items);
  return texts.map(({ claim, post }, at) => {
    // A post has at least two words, so no more of the branch than this can fit.
    const branch = pathTo(at, parents, maxWords).flatMap((ancestor) => texts[ancestor]!.post.slice(-maxWords));
    // A stance means nothing without its claim, so the text is what gives way.
    const opening = claim.slice(0, maxWords >> 1);
    const end = branch.slice(opening.length - maxWords);
    // Even a post that is cut says whether it is a source.
    if (post.length > end.length) end[0] = post[0]!;
    const ids = [...opening, ...end].map((word) => vocabulary.idOf(word));
    return { ids, postLength: Math.min(post.length, end.length) };
  });
}
