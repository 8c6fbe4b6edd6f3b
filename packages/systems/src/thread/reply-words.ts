import type { Item } from "@stancebench/core/item";
import type { ThreadFeatures } from "./features";

/** A thread is an event of its own if it names none, or, as on Reddit, only its platform. */
export function eventOf({ source }: ThreadFeatures<Omit<Item, "labels">>): string {
  const { event, platform } = source.fields;
  return event && event !== platform ? event : source.id;
}

/** The words that replies use in at least this many events, and so are not about one of them. */
export function generalWords(threads: readonly ThreadFeatures<Omit<Item, "labels">>[], events: number): string[] {
  const usedIn = new Map<string, Set<string>>();
  for (const thread of threads) {
    for (const word of thread.words) usedIn.set(word, (usedIn.get(word) ?? new Set<string>()).add(eventOf(thread)));
  }
  return [...usedIn].filter(([, { size }]) => size >= events).map(([word]) => word);
}

/** From words to the places of those that are in `vocabulary`. */
export function numbering(vocabulary: readonly string[]): (words: readonly string[]) => number[] {
  const places = new Map(vocabulary.map((word, place) => [word, place]));
  return (words) => words.flatMap((word) => places.get(word) ?? []);
}
