import type { SparseRows } from "./sparse-rows";

export interface Merged {
  rows: SparseRows;
  /** From weights for the merged columns to weights for the given ones. Both are [columns + 1, classes]. */
  spread(weights: Float64Array): Float64Array;
}

/**
 * Most terms occur in one text only. Under an L2 penalty, a row's own columns get weights in proportion to their values,
 * so one column that holds their Euclidean length gives the same fit, in a far smaller problem.
 */
export function mergeLoneColumns(given: SparseRows): Merged {
  const counts = new Int32Array(given.width);
  for (const column of given.columns) counts[column]!++;
  let width = 0;
  const targets = counts.map((count) => (count > 1 ? width++ : 0));
  const shares = Float64Array.from(counts, (count) => Number(count > 1));

  const starts = new Int32Array(given.starts.length);
  const [columns, values] = [new Int32Array(given.columns.length), new Float64Array(given.columns.length)];
  let end = 0;
  for (let row = 0; row < starts.length - 1; row++) {
    const lone: number[] = [];
    for (let at = given.starts[row]!; at < given.starts[row + 1]!; at++) {
      if (counts[given.columns[at]!] === 1) lone.push(at);
      else [columns[end], values[end++]] = [targets[given.columns[at]!]!, given.values[at]!];
    }
    const length = Math.sqrt(lone.reduce((sum, at) => sum + given.values[at]! ** 2, 0));
    if (length > 0) {
      for (const at of lone)
        [targets[given.columns[at]!], shares[given.columns[at]!]] = [width, given.values[at]! / length];
      [columns[end], values[end++]] = [width++, length];
    }
    starts[row + 1] = end;
  }

  return {
    rows: { width, starts, columns: columns.subarray(0, end), values: values.subarray(0, end) },
    spread(weights) {
      const classes = weights.length / (width + 1);
      const spread = new Float64Array((given.width + 1) * classes);
      for (let at = 0; at < given.width * classes; at++) {
        const column = Math.floor(at / classes);
        spread[at] = shares[column]! * weights[targets[column]! * classes + (at % classes)]!;
      }
      spread.set(weights.subarray(-classes), given.width * classes);
      return spread;
    },
  };
}
