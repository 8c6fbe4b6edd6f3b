import { MARKERS } from "./tokenise";

export type WordCounts = Map<string, number>;

export function countWords(words: Iterable<string>, counts: WordCounts = new Map()): WordCounts {
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** Words by number. The markers come first, and 0 is the unknown word. */
export class Vocabulary {
  readonly #ids: Map<string, number>;

  constructor(readonly words: readonly string[]) {
    this.#ids = new Map(words.map((word, id) => [word, id]));
  }

  /** The commonest words among those seen at least twice. Ties go by spelling, so the order of the texts is moot. */
  static of(counts: WordCounts, maxSize = Number.POSITIVE_INFINITY): Vocabulary {
    const common = [...counts]
      .filter(([, count]) => count >= 2)
      .sort(([wordA, countA], [wordB, countB]) => countB - countA || (wordA < wordB ? -1 : 1))
      .map(([word]) => word);
    return new Vocabulary([...new Set([...Object.values(MARKERS), ...common])].slice(0, maxSize));
  }

  get size(): number {
    return this.words.length;
  }

  has(word: string): boolean {
    return this.#ids.has(word);
  }

  idOf(word: string): number {
    return this.#ids.get(word) ?? 0;
  }
}
