import { basename } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import type { LabelledItem } from "@stancebench/core/item";
import type { Problem } from "@stancebench/core/problem";
import { printRefusal } from "../terminal/problems";
import { terminalProgress } from "../terminal/progress";
import { type ScoredFile, type ScoringOptions, scoreFile } from "./score-file";

export interface NamedFile extends ScoredFile {
  name: string;
}

/** The shortest of a file's name, its path and its numbered path that tells all the files apart. */
function namesOf(paths: readonly string[]): string[] {
  const choices = [paths.map((path) => basename(path)), [...paths], paths.map((path, at) => `${path} (${at + 1})`)];
  return choices.find((names) => new Set(names).size === names.length)!;
}

/** Scores every file. If any is refused, it prints the problems of them all and returns nothing. */
export async function scoreFiles(
  paths: readonly string[],
  options: ScoringOptions & { name?: string[]; json?: boolean },
): Promise<NamedFile[] | undefined> {
  const names = options.name ?? namesOf(paths);
  if (names.length !== paths.length || new Set(names).size < names.length) {
    throw new UsageError(`Give --name once for each of the ${paths.length} files, with a different name each time.`);
  }
  const results = [];
  for (const path of paths) results.push(await scoreFile(path, options));
  const problems = results.flatMap((result, at) => ("problems" in result ? inFile(paths[at]!, result.problems) : []));
  if (problems.length === 0) return (results as ScoredFile[]).map((result, at) => ({ ...result, name: names[at]! }));
  printRefusal({ problems }, options.json);
  return undefined;
}

/** Says which of several files each problem or warning is in. */
export function inFile(path: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => {
    const inner = problem.file && problem.file !== basename(path) ? `: ${problem.file}` : "";
    return { ...problem, file: path + inner };
  });
}

/** A split's released items. A user's own gold file has none. */
export async function loadTexts({ task, split }: ScoringOptions): Promise<LabelledItem[]> {
  if (!task || !split) return [];
  const [{ findTask }, { loadItems }] = await Promise.all([
    import("@stancebench/tasks/catalogue"),
    import("@stancebench/tasks/items"),
  ]);
  return loadItems(findTask(task), split, { progress: terminalProgress });
}
