import { isLowerBetter, type Metric } from "@stancebench/core/metrics/definition";
import type { Interval } from "@stancebench/core/report";
import { formatRange } from "@stancebench/core/statistics/wording";
import { formatScore } from "@stancebench/core/wording";
import { type Cell, estimateCell, estimateColumn, type Table } from "./table";

export interface BoardRow {
  name: string;
  rank?: number | null;
  rankRange?: Interval | null;
  /** By metric. */
  scores: Record<string, number>;
  intervals?: Record<string, Interval> | null;
  /** A published result, with no predictions behind it. */
  reported?: boolean;
}

export interface Board {
  title: string;
  signature: string;
  metrics: readonly Metric[];
  rows: readonly BoardRow[];
}

/** The best score as printed, so that rows which look equal are bold alike. */
function bestOf(metric: Metric, rows: readonly BoardRow[]): string | undefined {
  const scores = rows.flatMap((row) => row.scores[metric.id] ?? []).sort((a, b) => a - b);
  const best = scores.at(isLowerBetter(metric) ? 0 : -1);
  return best === undefined ? undefined : formatScore(best);
}

/** A published figure with no rank cannot be set beside the others. */
function competes(row: BoardRow): boolean {
  return !row.reported || Boolean(row.rank);
}

export function boardTable({ title, signature, metrics, rows }: Board): Table {
  const ranged = rows.some((row) => row.rankRange);
  const best = metrics.map((metric) => bestOf(metric, rows.filter(competes)));
  const cellsOf = (row: BoardRow): Cell[] => {
    const { name, rank, rankRange, scores, intervals, reported } = row;
    const range = { text: rankRange ? formatRange(rankRange) : "–", data: [rankRange?.[0], rankRange?.[1]] };
    return [
      { text: rank ? String(rank) : "–", data: [rank] },
      ...(ranged ? [range] : []),
      { text: name, aside: reported ? "(reported)" : undefined, data: [name, reported ? "reported" : "scored"] },
      ...metrics.map(({ id }, metric) => {
        const cell = estimateCell(scores[id], intervals?.[id]);
        return { ...cell, bold: competes(row) && cell.text === best[metric] };
      }),
    ];
  };

  const notes = [
    rows.some((row) => row.intervals) && "Brackets hold 95% bootstrap intervals.",
    ranged && "Rank ranges hold for all scored entries at once, with 95% confidence.",
    rows.some((row) => row.reported) && "Reported rows are published figures, not scored here.",
    ...metrics.map((metric) => isLowerBetter(metric) && `Lower is better for ${metric.title}.`),
  ];
  return {
    caption: title,
    columns: [
      { title: "Rank", numeric: true, fields: ["rank"] },
      ...(ranged ? [{ title: "Range", numeric: true, fields: ["rank_from", "rank_to"] }] : []),
      { title: "Entry", fields: ["entry", "source"] },
      ...metrics.map((metric) => estimateColumn(metric.title, metric.id)),
    ],
    rows: rows.map(cellsOf),
    notes: notes.filter((note) => note !== false),
    boldNote: "The best score is in bold.",
    signature,
  };
}
