import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import type { Finding } from "@stancebench/tasks/authoring/findings";
import type { Outline } from "@stancebench/tasks/authoring/outline";
import colours from "picocolors";
import type { Baseline } from "../actions/task/baselines";
import { printable } from "./print";
import { formatTable } from "./table";

/** `flags` names, by choice, the options that settle a finding. */
export function describeFindings(findings: readonly Finding[], flags: Record<string, string> = {}): string {
  const described = findings.map(({ severity, code, message, choice = "", examples = [] }) => {
    const colour = severity === "error" ? colours.red : colours.yellow;
    const lines = [
      `  ${printable(message)}${flags[choice] ? ` See ${flags[choice]}.` : ""}`,
      ...examples.map((example) => colours.dim(`    ${printable(example)}`)),
    ];
    return [`${colour(`${severity}:`)} ${colours.bold(code)}`, ...lines].join("\n");
  });
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return [...described, `Checked: ${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}.`].join(
    "\n\n",
  );
}

export function describeOutline({ task, released, splits }: Outline): string {
  const hasParts = splits.some((split) => split.private > 0);
  const sizes = formatTable(
    ["split", "released", "labelled", ...(hasParts ? ["private"] : []), "labels"],
    splits.map((split) => [
      split.id,
      ...[split.items, split.scored, ...(hasParts ? [split.private] : [])].map(formatCount),
      split.hidden ? "hidden" : "released",
    ]),
  );
  const subtasks = task.subtasks.map(({ id, labels, metrics }) => {
    const rows = labels.map((label, at) => [label, ...splits.map((split) => formatCount(split.labels[id]![at]!))]);
    return `${formatTable([id, ...task.splits], rows)}\n${printable(`Metrics: ${metrics.map((metric) => metric.id).join(", ")}`)}`;
  });
  const heading = `${colours.bold(printable(task.title))} (${task.id})\n${printable(`Teams get the columns ${released.join(", ")}.`)}`;
  return [heading, sizes, ...subtasks].join("\n\n");
}

export function describeBaselines({ task }: Outline, baselines: readonly Baseline[]): string {
  const splits = [...new Set(baselines.map(({ split }) => split))];
  const rows = [...new Set(baselines.map(({ name }) => name))].flatMap((name) =>
    task.subtasks.map(({ id, metrics: [metric] }) => {
      const scores = splits.map(
        (split) => baselines.find((run) => run.name === name && run.split === split)?.scores[id]?.[metric!.id],
      );
      return [name, id, metric!.id, ...scores.map((score) => (score === undefined ? "" : formatScore(score)))];
    }),
  );
  return formatTable(["baseline", "subtask", "metric", ...splits], rows);
}
