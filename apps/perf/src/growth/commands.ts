import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { findTask } from "@stancebench/tasks/catalogue";
import type { TaskDefinition } from "@stancebench/tasks/definition";
import { loadItems } from "@stancebench/tasks/items";
import { type Cost, costOf, runCli } from "../scoring/command";
import { noisyAnswers } from "../scoring/files";
import { labelledTable } from "./table";

/** One layer, so that the time of all else in `predict` and `evaluate` shows. */
const SMALL_MODEL = ["--system", "zhegu", "--preset", "smoke", "--set", "layers=1"];

export interface MadeTask {
  task: TaskDefinition;
  /** Three systems' predictions for test. */
  files: NamedBytes[];
  /** By feature. */
  costs: Record<string, Cost>;
}

/** Makes a task of this many rows in `parent`, and times each command on it as a whole process. The first call trains `run`. */
export async function timeCommands(parent: string, rows: number, run: string): Promise<MadeTask> {
  const at = (name: string): string => join(parent, `${name}-${rows}`);
  const costs: Record<string, Cost> = {};
  function time(command: string, ...args: string[]): void {
    costs[`\`${command}\``] = costOf([...command.split(" "), ...args]);
  }

  writeFileSync(`${at("table")}.tsv`, await labelledTable(rows));
  time("task init", `${at("table")}.tsv`, "--id", `rows-${rows}`, "--out", at("task"), "--no-baselines");
  const task = findTask(at("task"));
  const items = await loadItems(task, "test");
  const files = [1, 2, 3].map((seed) => writePredictions(task, items, noisyAnswers(task, items, 0.4, seed)));
  const paths = files.map(({ name }, system) => `${at(`system${system}`)}-${name}`);
  for (const [system, path] of paths.entries()) writeFileSync(path, files[system]!.bytes);

  const onTest = ["--task", at("task"), "--split", "test"];
  time("task check", at("task"));
  time("task export", at("task"), "--out", `${at("bundle")}.zip`);
  time("export", ...onTest, "--out", at("export"));
  time("score", paths[0]!, ...onTest);
  time("score --analyse", paths[0]!, ...onTest);
  time("compare", paths[0]!, paths[1]!, ...onTest);
  time("compare --board", ...paths, ...onTest);
  time("audit", ...paths, ...onTest);
  time("bench --system tfidf", "--task", at("task"), "--out", at("run"));
  if (!existsSync(run)) runCli(["bench", ...SMALL_MODEL, "--task", at("task"), "--out", run]);
  time("predict", `${at("table")}.tsv`, "--run", run);
  time("evaluate", join(run, "models", "stance"), ...onTest);
  return { task, files, costs };
}
