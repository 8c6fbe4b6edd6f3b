/** A sparse matrix, row by row. Row `r` holds the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseRows {
  width: number;
  starts: Int32Array;
  columns: Int32Array;
  values: Float64Array;
}
