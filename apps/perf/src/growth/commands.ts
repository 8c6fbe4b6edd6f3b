import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { findTask } from "@stancebench/tasks/catalogue";
import type { TaskDefinition } from "@stancebench/tasks/definition";
import { loadItems } from "@stancebench/tasks/items";
import { secondsFor } from "../measure";
import { runCli } from "../scoring/command";
import { noisyAnswers } from "../scoring/files";
import { labelledTable } from "./table";

export interface MadeTask {
  task: TaskDefinition;
  /** Three systems' predictions for test. */
  files: NamedBytes[];
  /** By feature. */
  seconds: Record<string, number>;
}

/** Makes a task of this many rows in `parent`, and times each command on it as a whole process. */
export async function timeCommands(parent: string, rows: number): Promise<MadeTask> {
  const at = (name: string): string => join(parent, `${name}-${rows}`);
  const seconds: Record<string, number> = {};
  async function time(command: string, ...args: string[]): Promise<void> {
    seconds[`\`${command}\``] = await secondsFor(() => runCli([...command.split(" "), ...args]));
  }

  writeFileSync(`${at("table")}.tsv`, await labelledTable(rows));
  await time("task init", `${at("table")}.tsv`, "--id", `rows-${rows}`, "--out", at("task"), "--no-baselines");
  const task = findTask(at("task"));
  const items = await loadItems(task, "test");
  const files = [1, 2, 3].map((seed) => writePredictions(task, items, noisyAnswers(task, items, 0.4, seed)));
  const paths = files.map(({ name }, system) => `${at(`system${system}`)}-${name}`);
  for (const [system, path] of paths.entries()) writeFileSync(path, files[system]!.bytes);

  const onTest = ["--task", at("task"), "--split", "test"];
  await time("task check", at("task"));
  await time("task export", at("task"), "--out", `${at("bundle")}.zip`);
  await time("export", ...onTest, "--out", at("export"));
  await time("score", paths[0]!, ...onTest);
  await time("score --analyse", paths[0]!, ...onTest);
  await time("compare", paths[0]!, paths[1]!, ...onTest);
  await time("compare --board", ...paths, ...onTest);
  await time("audit", ...paths, ...onTest);
  await time("bench --system tfidf", "--task", at("task"), "--out", at("run"));
  return { task, files, seconds };
}
