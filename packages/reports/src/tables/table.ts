import type { Interval } from "@stancebench/core/report";
import { formatInterval } from "@stancebench/core/statistics/wording";
import { formatScore } from "@stancebench/core/wording";

export interface Column {
  title: string;
  numeric?: boolean;
  /** The CSV columns that it becomes. */
  fields: string[];
}

export interface Cell {
  text: string;
  bold?: boolean;
  /** Set smaller, after the text. */
  aside?: string;
  /** Unrounded, one for each of the column's fields. */
  data: (string | number | null | undefined)[];
}

/** A table in no particular format. All its text is plain, and each writer escapes it. */
export interface Table {
  caption: string;
  columns: Column[];
  rows: Cell[][];
  notes: string[];
  /** What bold means, for the formats that have it. */
  boldNote: string;
  signature: string;
}

export function estimateColumn(title: string, field: string): Column {
  return { title, numeric: true, fields: [field, `${field}_low`, `${field}_high`] };
}

export function estimateCell(value: number | undefined, interval: Interval | undefined, format = formatScore): Cell {
  return {
    text: value === undefined ? "–" : format(value),
    aside: interval && formatInterval(interval, format),
    data: [value, interval?.[0], interval?.[1]],
  };
}
