import type { Item } from "@stancebench/core/item";
import type { SparseRows } from "../regression/sparse-rows";
import type { TfidfConfig } from "./entry";

const TOKEN = /[\p{L}\p{N}_]{2,}|[?!]/gu;

/** Lower-cased words, question and exclamation marks, their n-grams, and a mark on a thread's source post. */
export function termsOf({ id, text, fields }: Omit<Item, "labels">, { ngrams, perClaim }: TfidfConfig): string[] {
  const tokens = text.toLowerCase().match(TOKEN) ?? [];
  const terms = fields.thread === id ? ["<source>"] : [];
  for (let first = 0; first < tokens.length; first++) {
    let term = tokens[first]!;
    terms.push(term);
    for (let last = first + 1; last < Math.min(first + ngrams, tokens.length); last++) {
      term += ` ${tokens[last]}`;
      terms.push(term);
    }
  }
  // One model then learns both what holds for every claim and what is particular to each.
  const claim = perClaim && fields.claim;
  return claim ? [...terms, ...["", ...terms].map((term) => `${claim}:${term}`)] : terms;
}

/** scikit-learn's default weighting: count × (1 + ln((1 + n) / (1 + df))), with each row scaled to length 1. */
export class TfidfVectoriser {
  readonly #columns = new Map<string, number>();
  readonly #idf: number[];

  constructor(documents: readonly string[][]) {
    const frequencies: number[] = [];
    for (const terms of documents) {
      for (const term of new Set(terms)) {
        const column = this.#columns.get(term);
        if (column === undefined) this.#columns.set(term, frequencies.push(1) - 1);
        else frequencies[column]!++;
      }
    }
    this.#idf = frequencies.map((frequency) => 1 + Math.log((1 + documents.length) / (1 + frequency)));
  }

  transform(documents: readonly string[][]): SparseRows {
    const starts = [0];
    const columns: number[] = [];
    const values: number[] = [];
    const row = new Float64Array(this.#idf.length);
    for (const terms of documents) {
      const start = columns.length;
      for (const term of terms) {
        const column = this.#columns.get(term);
        if (column === undefined) continue;
        if (row[column] === 0) columns.push(column);
        row[column]! += this.#idf[column]!;
      }
      let squares = 0;
      for (let at = start; at < columns.length; at++) squares += row[columns[at]!]! ** 2;
      for (let at = start; at < columns.length; at++) {
        values.push(row[columns[at]!]! / Math.sqrt(squares));
        row[columns[at]!] = 0;
      }
      starts.push(columns.length);
    }
    return {
      width: row.length,
      starts: Int32Array.from(starts),
      columns: Int32Array.from(columns),
      values: Float64Array.from(values),
    };
  }
}
