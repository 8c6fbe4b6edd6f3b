import type { SparseRows } from "./sparse-rows";

/** The numbers of a text's terms, each as often as it occurs. */
export type Document = Int32Array;

/** Lower-cased words, and question and exclamation marks. */
export function tokensOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]{2,}|[?!]/gu) ?? [];
}

/** scikit-learn's default weighting: count × (1 + ln((1 + n) / (1 + df))), with each row scaled to length 1. */
export function fitTfidf(training: readonly Document[], width: number): (documents: readonly Document[]) => SparseRows {
  const frequencies = new Float64Array(width);
  const lastSeenIn = new Int32Array(width).fill(-1);
  for (const [at, terms] of training.entries()) {
    for (const term of terms) {
      if (lastSeenIn[term] !== at) frequencies[term]!++;
      lastSeenIn[term] = at;
    }
  }
  const idf = frequencies.map((frequency) => 1 + Math.log((1 + training.length) / (1 + frequency)));

  return (documents) => {
    const most = documents.reduce((sum, { length }) => sum + length, 0);
    const [columns, values] = [new Int32Array(most), new Float64Array(most)];
    const starts = new Int32Array(documents.length + 1);
    const weights = new Float64Array(width);
    let end = 0;
    for (const [row, terms] of documents.entries()) {
      const start = end;
      for (const term of terms) {
        if (weights[term] === 0) columns[end++] = term;
        weights[term]! += idf[term]!;
      }
      let squares = 0;
      for (let at = start; at < end; at++) squares += weights[columns[at]!]! ** 2;
      for (let at = start; at < end; at++) {
        values[at] = weights[columns[at]!]! / Math.sqrt(squares);
        weights[columns[at]!] = 0;
      }
      starts[row + 1] = end;
    }
    return { width, starts, columns: columns.subarray(0, end), values: values.subarray(0, end) };
  };
}
