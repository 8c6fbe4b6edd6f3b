import { Failure } from "@stancebench/core/errors";
import { type Item, isAskedIn, type LabelledItem } from "@stancebench/core/item";
import type { Answer, Answers } from "@stancebench/core/predictions";
import type { Subtask, Task } from "@stancebench/core/task";
import { zipSync } from "fflate";
import Papa from "papaparse";
import type { NamedBytes } from "./bytes";

type Items = readonly (Item | LabelledItem)[];

interface Entry {
  subtask: Subtask;
  byId: Map<string, Answer>;
}

const encoder = new TextEncoder();

/** Stored as they are and with a fixed date, so that the same files always give the same bytes. */
export function zipFiles(name: string, files: readonly NamedBytes[]): NamedBytes {
  const entries = Object.fromEntries(files.map((file) => [file.name, file.bytes]));
  return { name, bytes: zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) }) };
}

function answerJson(entries: Entry[]): NamedBytes {
  const sections = entries.map(({ subtask, byId }) => {
    const values = [...byId.values()].map(({ id, label, confidence }) => [
      id,
      subtask.confidence ? [label, confidence] : label,
    ]);
    return [subtask.answerKey ?? subtask.id, Object.fromEntries(values)];
  });
  return { name: "answer.json", bytes: encoder.encode(`${JSON.stringify(Object.fromEntries(sections))}\n`) };
}

function table(entries: Entry[]): NamedBytes {
  const ids = new Set(entries.flatMap(({ byId }) => [...byId.keys()]));
  const header = entries.flatMap(({ subtask }) =>
    subtask.confidence ? [subtask.id, `${subtask.id}_confidence`] : [subtask.id],
  );
  const cells = (id: string): unknown[] =>
    entries.flatMap(({ subtask, byId }) =>
      subtask.confidence ? [byId.get(id)?.label, byId.get(id)?.confidence] : [byId.get(id)?.label],
    );
  const rows = [["id", ...header], ...[...ids].map((id) => [id, ...cells(id)])];
  return {
    name: "predictions.tsv",
    bytes: encoder.encode(`${Papa.unparse(rows, { delimiter: "\t", newline: "\n" })}\n`),
  };
}

function linesZip({ subtask, byId }: Entry, items: Items, fileBy: string): NamedBytes {
  // The task's own scorer reads the numbers that it publishes for its labels.
  const numbers = new Map(
    Object.entries(subtask.aliases)
      .filter(([alias]) => /^\d+$/.test(alias))
      .map(([alias, label]) => [label, alias]),
  );
  const files = new Map<string, string>();
  for (const item of items.filter((item) => isAskedIn(subtask, item))) {
    const answer = byId.get(item.id);
    if (!answer) throw new Failure(`There is no ${subtask.id} prediction for item ${item.id}.`);
    const name = `${item.fields[fileBy]}.txt`;
    files.set(name, `${files.get(name) ?? ""}${numbers.get(answer.label) ?? answer.label}\n`);
  }
  return zipFiles(
    "predictions.zip",
    [...files].map(([name, text]) => ({ name, bytes: encoder.encode(text) })),
  );
}

/** Answers in the task's official format, with no text. Where an id has several answers, the last one stands. */
export function writePredictions(task: Task, items: Items, answers: Answers): NamedBytes {
  const entries = task.subtasks
    .filter(({ id }) => answers[id])
    .map((subtask) => ({ subtask, byId: new Map(answers[subtask.id]!.map((answer) => [answer.id, answer])) }));
  const format = task.predictionFormat;
  if (format.kind === "lines") return linesZip(entries[0]!, items, format.fileBy);
  return format.kind === "answer-json" ? answerJson(entries) : table(entries);
}
