import { UsageError } from "@stancebench/core/errors";
import type { Subtask } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { labelsOf, spellingsIn } from "@stancebench/formats/label-set";
import { findLabel } from "@stancebench/formats/metric-text";
import { labelKey } from "@stancebench/formats/predictions/labels";
import { quoted } from "@stancebench/formats/refused";
import { MAX_TASK_LABELS, subtaskFaults } from "../contradictions";
import type { Cells } from "../loaders/cells";
import type { MetricChoice, SubtaskChoice } from "./choices";
import { chosenColumn } from "./columns";
import { BadChoice, type ChoiceName } from "./findings";
import { metricsOf } from "./metrics";

const LONGEST_LABEL = 100;
const ONE_LABEL_ONLY =
  "Each item has one label of a fixed set: free text, numbers on a scale and lists of labels are not supported.";

function labelsIn({ column, labels, aliases }: SubtaskChoice, tables: readonly Cells[]): string[] {
  const columns = tables.map((cells) => ({ cells, own: chosenColumn(cells, column, "subtasks") }));
  if (labels) return labels;
  const aliased = new Set(Object.keys(aliases).map(labelKey));
  const cells = columns.flatMap(({ cells, own }) => own.values.map((_, row) => cells.text(own, row)));
  const spellings = spellingsIn(cells).filter((cell) => !aliased.has(labelKey(cell)));
  const written = new Set(spellings.map(labelKey));
  return labelsOf([...spellings, ...Object.values(aliases).filter((label) => !written.has(labelKey(label)))]);
}

function checkLabels(column: string, labels: readonly string[]): void {
  const has = `The column ${quoted(column)} has`;
  if (labels.length < 2)
    throw new BadChoice("subtasks", `${has} ${counted(labels.length, "label")}. A subtask needs at least two.`);
  if (labels.length > MAX_TASK_LABELS) {
    throw new BadChoice(
      "subtasks",
      `${has} ${counted(labels.length, "different value")}, and the limit is ${MAX_TASK_LABELS}. ${ONE_LABEL_ONLY}`,
    );
  }
  const odd = labels.find((label) => label.length > LONGEST_LABEL || /\p{Cc}|^\[.*\]$|^\(a JSON \w+\)$/u.test(label));
  if (odd) throw new BadChoice("subtasks", `${has} the value ${quoted(odd)}. ${ONE_LABEL_ONLY}`);
}

function mapEntries<From, To>(
  record: Record<string, From>,
  map: (key: string, value: From) => [string, To],
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => map(key, value)));
}

function withOwnLabels(metric: MetricChoice, own: (name: string) => string): MetricChoice {
  if (metric.kind === "f1") return { ...metric, labels: [...new Set(metric.labels.map(own))] };
  if (metric.kind !== "matrix") return metric;
  const matrix = mapEntries(metric.matrix, (gold, row) => [
    own(gold),
    mapEntries(row, (guess, points) => [own(guess), points]),
  ]);
  return { ...metric, matrix };
}

/** `tables` are those that hold labels. */
export function subtaskOf(
  choice: SubtaskChoice,
  id: string,
  group: string | undefined,
  tables: readonly Cells[],
): Subtask {
  const labels = labelsIn(choice, tables);
  checkLabels(choice.column, labels);
  const own = (blamed: ChoiceName) => (name: string) => {
    try {
      return findLabel(name, labels, `The column ${quoted(choice.column)}`);
    } catch (error) {
      throw error instanceof UsageError ? new BadChoice(blamed, error.message) : error;
    }
  };
  const isGrouped = choice.metrics.some(({ perGroup }) => perGroup);
  if (isGrouped && !group)
    throw new BadChoice("groupColumn", "A metric is averaged over groups, but no column gives the group.");
  const metrics = choice.metrics.map((metric) => withOwnLabels(metric, own("metrics")));
  const title = (choice.id ?? choice.column).replaceAll("_", " ");
  const subtask: Subtask = {
    id,
    title: title[0]!.toUpperCase() + title.slice(1),
    description: "",
    labels,
    aliases: mapEntries(choice.aliases, (alias, label) => [alias, own("labels")(label)]),
    unit: "item",
    ...(isGrouped && { groupBy: group }),
    metrics: metricsOf(metrics, group),
  };
  const [fault] = subtaskFaults(subtask);
  if (fault) throw new BadChoice(fault.includes("matrix") ? "metrics" : "labels", `In ${fault}.`);
  return subtask;
}
