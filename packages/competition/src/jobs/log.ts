import type { Transaction } from "@stancebench/db/client";

const LONGEST_LINE = 2_000;

export interface Line {
  at: Date;
  text: string;
  /** Only for words that cannot depend on a hidden text, label or score. */
  forTeam: boolean;
}

/** PostgreSQL's text cannot hold a NUL or half a surrogate pair. */
export function storable(text: string): string {
  return text.slice(0, LONGEST_LINE).replaceAll("\0", "").toWellFormed();
}

export async function addLines(transaction: Transaction, jobId: string, lines: Line[]): Promise<void> {
  if (lines.length === 0) return;
  await transaction.jobLine.createMany({ data: lines.map((line) => ({ ...line, jobId, text: storable(line.text) })) });
}

export function tellTeam(transaction: Transaction, jobId: string, text: string): Promise<void> {
  return addLines(transaction, jobId, [{ at: new Date(), text, forTeam: true }]);
}
