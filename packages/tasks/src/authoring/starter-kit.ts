import { extname } from "node:path";
import { withoutLabels } from "@stancebench/core/item";
import { pointsOf } from "@stancebench/core/metrics/definition";
import type { Scores } from "@stancebench/core/report";
import { matchesByPosition, type Subtask, type Task } from "@stancebench/core/task";
import { formatCount, formatScore, listed } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { exampleSubmission } from "../export/example";
import { flatTable } from "../export/flat-table";
import type { TaskData } from "./task-data";

export interface KitContents extends TaskData {
  /** The splits that go without their labels. One that is absent from `splits` is left out. */
  hidden: readonly string[];
  /** On dev. A baseline's test score would tell how common the labels are there. */
  baselines: readonly { name: string; scores: Scores }[];
}

function plain(text: string): string {
  return text.replace(/[\\`*|<>[\]]|(?<!\w)_|_(?!\w)/g, "\\$&").replace(/\s+/g, " ");
}

function table([header, ...rows]: string[][]): string {
  const lines = [header!.map(plain), header!.map(() => "---"), ...rows.map((row) => row.map(plain))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function describeSubtask({ id, description, labels, metrics }: Subtask): string[] {
  const rules = metrics.map(
    (metric, at) => `- **${plain(metric.title)}**${at === 0 ? " ranks the teams" : ""}. ${plain(metric.description)}`,
  );
  const matrices = metrics.flatMap((metric) => {
    if (metric.kind !== "matrix") return [];
    const rows = pointsOf(metric.matrix, labels).map((row, at) => [labels[at]!, ...row.map(String)]);
    return table([["points for gold (row) and answer", ...labels], ...rows]);
  });
  return [
    `## Subtask ${id}`,
    description,
    `The labels are ${listed(labels.map(plain))}.`,
    rules.join("\n"),
    ...matrices,
  ];
}

function describeBaselines({ task, baselines }: KitContents): string[] {
  const rows = baselines.flatMap(({ name, scores }) =>
    task.subtasks.flatMap(({ id, metrics }) =>
      metrics.flatMap((metric) => {
        const score = scores[id]?.[metric.id];
        return score === undefined ? [] : [[name, id, metric.title, formatScore(score)]];
      }),
    ),
  );
  return rows.length === 0 ? [] : ["## Baselines on dev", table([["system", "subtask", "metric", "score"], ...rows])];
}

function describeFormat(task: Task): string {
  const columns = listed(["id", ...task.subtasks.map(({ id }) => id)].map((name) => `\`${name}\``));
  const byPosition = matchesByPosition(task)
    ? " A file with no ids is accepted too, if its rows are in the order of the released file."
    : "";
  return `Send a file like the example, or any CSV, TSV, xlsx or JSON Lines table with the columns ${columns}. Give a label for every released row.${byPosition}`;
}

/** All that a team needs, and nothing that it must not have. */
export function starterKit(contents: KitContents): NamedBytes[] {
  const { task, splits, hidden } = contents;
  const files: NamedBytes[] = [];
  const listing = [["file", "rows", "holds"]];
  for (const split of task.splits.filter((name) => splits[name])) {
    const labels = !hidden.includes(split);
    const items = labels ? splits[split]! : splits[split]!.map(withoutLabels);
    const rows = formatCount(items.length);
    files.push({ name: `${split}.csv`, bytes: flatTable(task, items, { labels }).bytes });
    listing.push([`${split}.csv`, rows, labels ? "Texts with their labels" : "Texts to label"]);
    if (split === "train") continue;
    const example = exampleSubmission(task, items);
    const name = `example-${split}${extname(example.name)}`;
    files.push({ name, bytes: example.bytes });
    listing.push([name, rows, `A submission of random guesses for ${split}`]);
  }
  const readme = [
    `# ${plain(task.title)}`,
    plain(task.summary),
    task.description.trim(),
    "## Files",
    table(listing),
    "`pandas.read_csv` loads each CSV file whole. A cell that a spreadsheet would run or pandas would drop has one leading space.",
    "## Submissions",
    describeFormat(task),
    ...task.subtasks.flatMap(describeSubtask),
    ...describeBaselines(contents),
    ...(task.credit ? ["## Credit", plain(`${task.credit.citation} Licence: ${task.credit.licence}`)] : []),
  ];
  return [{ name: "README.md", bytes: new TextEncoder().encode(`${readme.filter(Boolean).join("\n\n")}\n`) }, ...files];
}
