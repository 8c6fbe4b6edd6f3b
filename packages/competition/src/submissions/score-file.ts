import { createHash } from "node:crypto";
import type { Gold } from "@stancebench/core/gold";
import { PARTS } from "@stancebench/core/item";
import { hasParts, narrowToPart, predictionsOfRows } from "@stancebench/core/parts";
import type { Predictions } from "@stancebench/core/predictions";
import type { Problem, Refusal } from "@stancebench/core/problem";
import type { Report } from "@stancebench/core/report";
import { scorePredictions } from "@stancebench/core/score";
import { readPredictions, type Upload } from "@stancebench/formats/predictions/read";

export interface Scored {
  /** The whole split's, or the public part's and then the private part's. */
  parts: { report: Report; predictions: Predictions }[];
  warnings: Problem[];
  /** Equal for two files that make the same predictions. */
  digest: string;
}

const widened = new WeakMap<Gold, Gold>();
const idOrders = new WeakMap<string[], number[]>();

/** The gold with its unscored ids put after the scored ones, so that the reader keeps their predictions too. */
function withEveryId(gold: Gold): Gold {
  const subtasks = (): Gold["subtasks"] =>
    Object.fromEntries(
      Object.entries(gold.subtasks).map(([id, own]) => [
        id,
        { ...own, ids: [...own.ids, ...own.unscoredIds], unscoredIds: [] },
      ]),
    );
  const wide = widened.get(gold) ?? { ...gold, subtasks: subtasks() };
  widened.set(gold, wide);
  return wide;
}

/** A correction can change which ids are scored, and so their order in the gold, but not their sorted order. */
function sortedRows(ids: string[]): number[] {
  const rows = idOrders.get(ids) ?? [...ids.keys()].sort((a, b) => (ids[a]! < ids[b]! ? -1 : 1));
  idOrders.set(ids, rows);
  return rows;
}

function digestOf(gold: Gold, predictions: Predictions): string {
  const hash = createHash("sha256");
  for (const id of Object.keys(predictions).sort()) {
    const { labels, confidences } = predictionsOfRows(predictions[id]!, sortedRows(gold.subtasks[id]!.ids));
    hash
      .update(`${id}\n`)
      .update(Int32Array.from(labels))
      .update(Float64Array.from(confidences ?? []));
  }
  return hash.digest("hex");
}

function scoredOnly(gold: Gold, predictions: Predictions): Predictions {
  const cut = Object.entries(predictions).map(([id, all]) => [
    id,
    predictionsOfRows(all, [...gold.subtasks[id]!.ids.keys()]),
  ]);
  return Object.fromEntries(cut);
}

/**
 * Reads a file against the whole split and scores each part. Where the gold is hidden, the digest covers every released
 * id: if a change to an unscored row left a file a repeat, a team could find out for free which rows are scored.
 */
export async function scoreFile(upload: Upload): Promise<Scored | Refusal> {
  const { task, gold, hidden } = upload;
  const required = hidden ? withEveryId(gold) : gold;
  const read = await readPredictions({ ...upload, gold: required });
  if ("problems" in read) return read;
  const whole = { gold, predictions: hidden ? scoredOnly(gold, read.predictions) : read.predictions };
  const parts = hasParts(gold) ? PARTS.map((part) => narrowToPart(gold, whole.predictions, part)) : [whole];
  return {
    parts: parts.map(({ gold, predictions }) => ({ report: scorePredictions(task, gold, predictions), predictions })),
    warnings: read.warnings,
    digest: digestOf(required, read.predictions),
  };
}
