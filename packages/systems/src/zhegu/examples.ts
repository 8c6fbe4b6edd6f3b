import type { Item, LabelledItem } from "@stancebench/core/item";
import type { Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";

/** An item's text and claim, as token ids. Examples with the same claim share one array. */
export interface Example<Source = Item | LabelledItem> {
  item: Source;
  text: number[];
  claim: number[];
}

/**
 * An item's claim is its `claim` field. In a conversation it is the source post and then the parent, each cut to a
 * quarter of `maxLength`; a source post has none. `items` must hold whole threads.
 */
export function toExamples<Source extends Item | LabelledItem>(
  items: readonly Source[],
  tokenizer: Tokenizer,
  maxLength: number,
): Example<Source>[] {
  const texts = items.map(({ text }) => tokenizer.encode(text));
  const byId = new Map(items.map(({ id }, at) => [id, texts[at]!]));
  const claims = new Map<string, number[]>();

  function claimOf({ id, fields: { claim, thread, parent } }: Source): number[] {
    const ancestors = [...new Set([thread ?? id, parent ?? id])].filter((other) => other !== id);
    const key = claim ?? JSON.stringify(ancestors);
    if (!claims.has(key)) {
      const opening = (other: string): number[] => byId.get(other)?.slice(0, Math.floor(maxLength / 4)) ?? [];
      claims.set(key, claim === undefined ? ancestors.flatMap(opening) : tokenizer.encode(claim));
    }
    return claims.get(key)!;
  }

  return items.map((item, at) => ({ item, text: texts[at]!.slice(0, maxLength), claim: claimOf(item) }));
}
