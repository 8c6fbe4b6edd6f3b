const MEBIBYTE = 2 ** 20;

export interface Limits {
  /** The file as it was sent. */
  uploadBytes: number;
  /** All that comes out of its archives, together. */
  unpackedBytes: number;
  /** Files in all its archives, together. */
  entries: number;
  /** Archives inside archives. */
  nesting: number;
  rows: number;
  /** In one table, or values in one JSON document. */
  cells: number;
}

/** For files sent to a site. The largest real submission is 2 MB, with 10,000 rows. */
export const UPLOAD_LIMITS: Limits = {
  uploadBytes: 32 * MEBIBYTE,
  unpackedBytes: 64 * MEBIBYTE,
  entries: 1_000,
  nesting: 3,
  rows: 500_000,
  cells: 4_000_000,
};

/** For files that people score on their own machine. */
export const LOCAL_LIMITS: Limits = {
  ...UPLOAD_LIMITS,
  uploadBytes: 400 * MEBIBYTE,
  unpackedBytes: 400 * MEBIBYTE,
  rows: 5_000_000,
  cells: 40_000_000,
};

export const MAX_COLUMNS = 5_000;
export const MAX_ROW_CHARACTERS = MEBIBYTE;
export const MAX_JSON_DEPTH = 32;
/** Distinct labels in a gold file: the confusion matrix grows with their square. */
export const MAX_LABELS = 1_000;

export function describeSize(bytes: number): string {
  return `${Math.ceil(bytes / MEBIBYTE)} MiB`;
}
