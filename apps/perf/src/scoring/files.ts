import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isAskedIn, type LabelledItem } from "@stancebench/core/item";
import type { Answers } from "@stancebench/core/predictions";
import { Random } from "@stancebench/core/random";
import type { Task } from "@stancebench/core/task";
import { writePredictions } from "@stancebench/formats/write-predictions";

export interface FilePair {
  predictions: string;
  gold: string;
}

/** The gold, with about `wrong` of it redrawn at random. */
export function noisyAnswers(task: Task, items: readonly LabelledItem[], wrong: number, seed: number): Answers {
  const random = new Random(seed);
  const answers = task.subtasks.map((subtask) => [
    subtask.id,
    items
      .filter((item) => isAskedIn(subtask, item))
      .map(({ id, labels }) => ({
        id,
        label: (random.uniform() >= wrong && labels[subtask.id]) || random.pick(subtask.labels),
        confidence: random.uniform(),
      })),
  ]);
  return Object.fromEntries(answers);
}

function write(folder: string, name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function lines(rows: readonly (readonly unknown[])[], separator: string): string {
  return rows.map((row) => `${row.join(separator)}\n`).join("");
}

/** A test submission as teams write it, and the gold in the handiest form for the peer. */
export function writeTaskFiles(folder: string, task: Task, items: readonly LabelledItem[]): FilePair {
  const answers = noisyAnswers(task, items, 0.4, 1);
  if (task.predictionFormat.kind !== "table") {
    return {
      predictions: write(folder, `${task.id}-predictions`, writePredictions(task, items, answers).bytes),
      gold: write(folder, `${task.id}-gold`, writePredictions(task, items, noisyAnswers(task, items, 0, 1)).bytes),
    };
  }
  // SMM4H's official file has every released row, with its text and stray quotes.
  const rows = items.map(({ id, text, fields }, at) => [id, text, fields.claim, answers.stance![at]!.label]);
  const scored = items
    .filter(({ labels }) => labels.stance)
    .map(({ id, fields, labels }) => [id, fields.claim, labels.stance]);
  return {
    predictions: write(folder, `${task.id}.tsv`, lines([["id", "text", "claim", "stance"], ...rows], "\t")),
    gold: write(folder, `${task.id}-gold.tsv`, lines([["id", "claim", "stance"], ...scored], "\t")),
  };
}

/** Tweet-sized ids, with the predictions in another order than the gold. */
export function writeLargeFiles(folder: string, rows: number): FilePair {
  const random = new Random(2);
  const labels = ["support", "deny", "query", "comment"];
  const gold = Array.from({ length: rows }, (_, at) => [
    String(1_200_000_000_000_000_000n + BigInt(at) * 7_919_000_003n),
    random.pick(labels),
  ]);
  const predicted = random
    .shuffled(gold)
    .map(([id, label]) => [id, random.uniform() < 0.4 ? random.pick(labels) : label]);
  return {
    predictions: write(folder, "large.csv", lines([["id", "label"], ...predicted], ",")),
    gold: write(folder, "large-gold.csv", lines([["id", "label"], ...gold], ",")),
  };
}
