import { installedPath } from "@stancebench/settings/installation";
import { findTask } from "@stancebench/tasks/catalogue";
import { markdownTable } from "../markdown";
import { CONTENTS } from "./contents";
import { scoreKeptRuns } from "./kept-runs";
import { costRows, scoresTable, stepRow } from "./tables";

export const RESULTS_PAGE: string = installedPath("docs", "results.md");

/** By the name that marks its place in the page. */
export async function resultTables(): Promise<Record<string, string>> {
  const tables: Record<string, string> = {};
  const steps: string[][] = [];
  const costs: string[][] = [];
  for (const [id, contents] of Object.entries(CONTENTS)) {
    const task = findTask(id);
    const runs = await scoreKeptRuns(task);
    tables[id] = scoresTable(task, runs, contents.places, contents.published);
    for (const step of contents.steps) steps.push(await stepRow(task, runs, step));
    costs.push(...costRows(runs));
  }
  return {
    ...tables,
    steps: markdownTable(["question", "runs", "score", "difference", "p"], steps),
    costs: markdownTable(["run", "command", "CPU time", "memory", "hardware"], costs),
  };
}

export function withTables(page: string, tables: Record<string, string>): string {
  return Object.entries(tables).reduce((text, [name, table]) => {
    const place = new RegExp(`(?<=<!-- ${name} -->\\n)[^]*?(?=<!-- end -->)`);
    if (!place.test(text)) throw new Error(`The page has no place marked "${name}".`);
    return text.replace(place, () => `\n${table}\n\n`);
  }, page);
}
