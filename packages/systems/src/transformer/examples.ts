import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import * as z from "zod";

/** How items become token ids. A saved model keeps it, to read new texts as it read those that it learnt from. */
export const readingSchema = z.object({
  maxLength: z.int().min(16),
  /** In a conversation: how many tokens of the source post, and again of the parent, go with a reply. */
  contextLength: z.int().nonnegative(),
  /** Shortens links and mentions, which cost many tokens and say little. */
  tidy: z.boolean(),
});

export type Reading = z.infer<typeof readingSchema>;

/** An item's text and claim, as token ids. Examples with the same claim share one array. */
export interface Example<Source = Item | LabelledItem> {
  item: Source;
  text: number[];
  claim: number[];
}

/** Texts as they are, with up to half of a reply's pair for its context. */
export function plainReading(maxLength: number): Reading {
  return { maxLength, contextLength: Math.floor(maxLength / 4), tidy: false };
}

/** The mentions that open a reply only say whom it goes to. */
export function tidied(text: string): string {
  return text
    .replace(/https?:\/\/\S+/g, "http")
    .replace(/^(\s*\.?@\w+)+\s*/, "")
    .replace(/\B@\w+/g, "@user")
    .replaceAll("&amp;", "&");
}

/**
 * An item's claim is its `claim` field. In a conversation it is the openings of the source post and then the parent; a
 * source post has none. `items` must hold whole threads.
 */
export function toExamples<Source extends Item | LabelledItem>(
  items: readonly Source[],
  { tokenizer, reading }: { tokenizer: Tokenizer; reading: Reading },
): Example<Source>[] {
  const texts = items.map(({ text }) => tokenizer.encode(reading.tidy ? tidied(text) : text));
  const byId = new Map(items.map(({ id }, at) => [id, texts[at]!]));
  const claims = new Map<string, number[]>();

  function claimOf({ id, fields: { claim, thread, parent } }: Source): number[] {
    const ancestors = [...new Set([thread ?? id, parent ?? id])].filter((other) => other !== id);
    const key = claim ?? JSON.stringify(ancestors);
    if (!claims.has(key)) {
      const opening = (other: string): number[] => byId.get(other)?.slice(0, reading.contextLength) ?? [];
      claims.set(key, claim === undefined ? ancestors.flatMap(opening) : tokenizer.encode(claim));
    }
    return claims.get(key)!;
  }

  return items.map((item, at) => ({ item, text: texts[at]!.slice(0, reading.maxLength), claim: claimOf(item) }));
}
