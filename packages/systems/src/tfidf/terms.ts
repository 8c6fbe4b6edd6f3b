import type { Item } from "@stancebench/core/item";
import { type Document, tokensOf } from "../regression/tfidf";
import type { TfidfConfig } from "./entry";

type Text = Omit<Item, "labels">;

const UNKNOWN = -1;

/**
 * Numbers the training texts' tokens, their n-grams, and a mark on a thread's source post. A longer term is found by the
 * numbers of its two parts, because millions of joined strings would fill the heap.
 */
export class Terms {
  size = 0;
  readonly training: Document[];
  readonly #single = new Map<string, number>();
  readonly #joined = new Map<number, Map<number, number>>();
  readonly #closed: boolean = false;

  constructor(
    train: readonly Text[],
    private readonly config: TfidfConfig,
  ) {
    this.training = train.map((item) => this.of(item));
    this.#closed = true;
  }

  #numberIn<Key>(known: Map<Key, number>, key: Key): number {
    const number = known.get(key);
    if (number !== undefined || this.#closed) return number ?? UNKNOWN;
    known.set(key, this.size);
    return this.size++;
  }

  #join(first: number, second: number): number {
    if (!this.#closed && !this.#joined.has(first)) this.#joined.set(first, new Map());
    const known = this.#joined.get(first);
    return known ? this.#numberIn(known, second) : UNKNOWN;
  }

  /** Leaves out the terms that no training text has. */
  of({ id, text, fields }: Text): Document {
    const { ngrams, perClaim } = this.config;
    const tokens = tokensOf(text).map((token) => this.#numberIn(this.#single, token));
    const terms = fields.thread === id ? [this.#numberIn(this.#single, "<source>")] : [];
    for (let first = 0; first < tokens.length; first++) {
      terms.push(tokens[first]!);
      for (let last = first + 1; last < Math.min(first + ngrams, tokens.length); last++) {
        terms.push(this.#join(terms.at(-1)!, tokens[last]!));
      }
    }
    // One model then learns both what holds for every claim and what is particular to each.
    const claim = perClaim && fields.claim ? [this.#numberIn(this.#single, `${fields.claim}:`)] : [];
    const particular = claim.flatMap((own) => terms.map((term) => this.#join(own, term)));
    return new Int32Array(terms.concat(claim, particular).filter((term) => term !== UNKNOWN));
  }
}
