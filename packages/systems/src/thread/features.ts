import type { Item, LabelledItem } from "@stancebench/core/item";
import { tokensOf } from "../regression/tfidf";
import { tidied } from "../transformer/examples";

export interface ThreadFeatures<Source> {
  source: Source;
  features: number[];
  /** Those that any reply has. */
  words: string[];
}

/** Marks of a source post that carry over to new events, as its words do not: a link, a question, a figure, length. */
function cuesOf(text: string): number[] {
  const words = text.replace(/https?:\/\/\S+/g, "");
  return [Number(words !== text), Number(words.includes("?")), Number(/\d/.test(words)), Math.log1p(words.length)];
}

/**
 * For each source post: its cues, its own stance probabilities, and the mean of its replies'. The mean counts one more
 * reply of no stance at all, so that a thread with few replies says little.
 */
export function threadFeatures<Source extends Item | LabelledItem>(
  posts: readonly Source[],
  stances: readonly Float32Array[],
): ThreadFeatures<Source>[] {
  const replies = new Map<string | undefined, number[]>();
  for (const [at, { id, fields }] of posts.entries()) {
    if (!replies.has(fields.thread)) replies.set(fields.thread, []);
    if (fields.thread !== id) replies.get(fields.thread)!.push(at);
  }
  return posts.flatMap((source, at) => {
    if (source.fields.thread !== source.id) return [];
    const [own, others] = [[...stances[at]!], replies.get(source.id)!];
    const means = own.map(
      (_, label) => others.reduce((sum, reply) => sum + stances[reply]![label]!, 1 / own.length) / (others.length + 1),
    );
    const words = [...new Set(others.flatMap((reply) => tokensOf(tidied(posts[reply]!.text))))];
    return { source, features: [...cuesOf(source.text), ...own, ...means], words };
  });
}
