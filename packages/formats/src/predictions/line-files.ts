import type { Problem } from "@stancebench/core/problem";
import { counted, listed } from "@stancebench/core/wording";
import { decodeText, type NamedBytes } from "../bytes";
import type { Limits } from "../limits";
import { fileName } from "../refused";
import { checkSize } from "../table/table";
import type { TaskSplit } from "./expectation";
import { isBareLabelName } from "./names";
import type { Sheet } from "./source";

/** A file with one label a line, matched to its items by position. */
export interface LabelLines {
  file: string;
  labels: string[];
  lines: number[];
}

/** Empty lines are passed over: if one stood for an item, the count no longer fits and the file is refused. */
export function readLabelLines({ name, bytes }: NamedBytes, limits: Limits): LabelLines {
  const all = decodeText(bytes).split("\n", limits.rows * 2 + 2);
  const lines = all.flatMap((label, at) => (label.trim() === "" ? [] : at + 1));
  checkSize(name, Math.max(lines.length, all.length / 2), 1, limits);
  if (
    lines.length > 0 &&
    /^\W*(label|pred)/i.test(all[lines[0]! - 1]!) &&
    isBareLabelName(all[lines[0]! - 1]!) &&
    !/\d/.test(all[lines[0]! - 1]!)
  )
    lines.shift();
  return { file: name, labels: lines.map((line) => all[line - 1]!), lines };
}

/** By the name of each file that the task expects, its items' ids in order. Empty for a task in another format. */
export function idsByFile({ task, gold }: TaskSplit): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  if (task.predictionFormat.kind !== "lines") return groups;
  const { ids, fields } = gold.subtasks[task.subtasks[0]!.id]!;
  fields[task.predictionFormat.fileBy]!.forEach((group, item) => {
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)!.push(ids[item]!);
  });
  return groups;
}

/** The group that a path names, as in `abortion.txt`, `Abortion_pred.txt` or `abortion/predictions.txt`. */
export function groupOfPath(path: string, groups: Iterable<string>): string | undefined {
  const names = [...groups];
  for (const part of path.toLowerCase().split("/").reverse()) {
    const words = part.split(/[^\p{L}\p{N}]+/u);
    const named = names.filter((group) => words.includes(group.toLowerCase()));
    if (named.length === 1) return named[0];
  }
  return undefined;
}

export function sheetOfLines({ file, labels, lines }: LabelLines, ids: string[]): Sheet {
  const idColumn = { name: "id", values: ids, lines };
  return { file, ids, idColumn, columns: [idColumn, { name: "label", values: labels, lines }] };
}

export function lineCountProblems({ file, labels }: LabelLines, expected: number): Problem[] {
  if (labels.length === expected) return [];
  const message = `${fileName(file)} has ${counted(labels.length, "label")} for ${counted(expected, "item")}. Write one label a line, in the order of the items, with nothing else.`;
  return [{ code: "wrong-line-count", message, file }];
}

/** Checks that there is one file of the right length for each group, and gives each its ids. */
export function sheetsOfLineFiles(
  files: readonly LabelLines[],
  groups: ReadonlyMap<string, string[]>,
): { sheets: Sheet[]; problems: Problem[] } {
  const sheets: Sheet[] = [];
  const problems: Problem[] = [];
  const absent: string[] = [];
  for (const [group, ids] of groups) {
    const own = files.filter(({ file }) => groupOfPath(file, groups.keys()) === group);
    if (own.length === 0) absent.push(`${group}.txt`);
    else if (own.length > 1) {
      const names = listed(own.slice(0, 5).map(({ file }) => fileName(file)));
      problems.push({
        code: "ambiguous-file",
        message: `${names} could each be the predictions for ${group}. Keep just one.`,
      });
    } else if (own[0]!.labels.length === ids.length) sheets.push(sheetOfLines(own[0]!, ids));
    else problems.push(...lineCountProblems(own[0]!, ids.length));
  }
  if (absent.length > 0) {
    const message = `${listed(absent)} ${absent.length === 1 ? "is" : "are"} missing. Send all ${groups.size} files in one zip or folder, or one table with an id column.`;
    problems.push({ code: "missing-file", message, count: absent.length });
  }
  return { sheets, problems };
}
