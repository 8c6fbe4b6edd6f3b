import { existsSync, readFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { hiddenSplitsOf } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { findTask } from "@stancebench/tasks/catalogue";
import { exampleSubmission } from "@stancebench/tasks/export/example";
import { flatTable } from "@stancebench/tasks/export/flat-table";
import { loadItems } from "@stancebench/tasks/items";
import { printResult } from "../terminal/print";
import { terminalProgress } from "../terminal/progress";

interface ExportOptions {
  task: string;
  split: string;
  out: string;
  format: "csv" | "jsonl";
  labels?: boolean;
  force?: boolean;
  json?: boolean;
}

export async function exportSplit(options: ExportOptions): Promise<void> {
  const task = findTask(options.task);
  const { split, format, labels = !hiddenSplitsOf(task).includes(split) } = options;
  const items = await loadItems(task, split, { progress: terminalProgress });
  const guesses = exampleSubmission(task, items);
  const table = resolve(options.out, `${task.id}-${split}.${format}`);
  const example = resolve(options.out, `${task.id}-${split}-example${extname(guesses.name)}`);
  const files = new Map([
    [table, flatTable(task, items, { labels, format }).bytes],
    [example, guesses.bytes],
  ]);
  // People fill in their predictions in these very files.
  for (const [path, bytes] of files) {
    if (options.force || !existsSync(path) || readFileSync(path).equals(bytes)) continue;
    throw new UsageError(`${path} is there already, with other content. Choose another --out, or add --force.`);
  }
  for (const [path, bytes] of files) await writeAtomically(path, bytes);
  printResult({ task: task.id, split, rows: items.length, labels, table, example }, options.json, () =>
    [
      `${table}: ${counted(items.length, "row")}, ${labels ? "with" : "without"} gold labels`,
      `${example}: an example submission of random guesses`,
    ].join("\n"),
  );
}
