import { hash } from "node:crypto";
import { isAskedIn, isLabelled, type LabelledItem } from "@stancebench/core/item";
import { hiddenSplitsOf, matchesByPosition, type Task } from "@stancebench/core/task";
import { quoted } from "@stancebench/formats/refused";
import { fieldNamesOf } from "../../export/flat-table";
import { DERIVED_FIELDS } from "../../loaders/derived-fields";
import type { Finding } from "../findings";
import { groupedBy, type TaskData } from "../task-data";

/** In standard deviations. Chance passes it about once in three million tests. */
const SURPRISE = 5;
/** The share of a blind guess's mistakes that a field may still make, and be said to give the answer away. */
const NEARLY_NONE = 0.02;

/** Something that teams must not learn about a hidden split's items. */
interface Secret {
  name: string;
  of(item: LabelledItem): string | undefined;
}

function secretsOf({ subtasks }: Task): Secret[] {
  return [
    ...subtasks.map(
      (subtask): Secret => ({
        name: `the ${subtask.id} labels`,
        of: (item) => (isAskedIn(subtask, item) ? item.labels[subtask.id] : undefined),
      }),
    ),
    { name: "which rows are private", of: (item) => item.part },
    { name: "which rows are scored", of: (item) => String(isLabelled(item)) },
  ];
}

function sizesOf(values: readonly string[]): number[] {
  return [...groupedBy(values, (value) => value).values()].map(({ length }) => length);
}

/** Whether neighbours are alike much more, or less, often than in a shuffled list. */
function isPatterned(values: readonly string[]): boolean {
  const pairs = values.length - 1;
  const chance = sizesOf(values).reduce((sum, size) => sum + size * (size - 1), 0) / (values.length * pairs);
  const alike = values.filter((value, at) => value === values[at - 1]).length;
  return Math.abs(alike - pairs * chance) > SURPRISE * Math.sqrt(pairs * chance * (1 - chance)) + 1;
}

function orderTells(items: readonly LabelledItem[], secret: Secret): boolean {
  return isPatterned(items.flatMap((item) => secret.of(item) ?? []));
}

/** How many of the values are not the commonest one. */
function mistakes(values: readonly string[]): number {
  return values.length - sizesOf(values).reduce((most, size) => Math.max(most, size), 0);
}

function fieldLeaks(task: Task, split: string, items: readonly LabelledItem[], secret: Secret): Finding[] {
  const values = items.map((item) => secret.of(item)!);
  const blind = mistakes(values);
  return fieldNamesOf(items).flatMap((field): Finding[] => {
    const groups = [...groupedBy(items, ({ fields }) => fields[field] ?? "").values()];
    // Values that hardly repeat would fit anything.
    if (DERIVED_FIELDS.includes(field) || blind < 5 || groups.length * 5 > items.length) return [];
    const left = groups.reduce((sum, group) => sum + mistakes(group.map((item) => secret.of(item)!)), 0);
    if (left > blind * NEARLY_NONE) return [];
    // Many claims may each have one label by nature. A field with as few values as the secret is a copy of it.
    const isCopy = groups.length <= sizesOf(values).length;
    const isNeeded = field === "claim" || field === "thread" || task.subtasks.some(({ groupBy }) => groupBy === field);
    const message = `The released column ${quoted(field)} gives away ${secret.name} in ${split}. Do not release it.`;
    return [
      {
        severity: isNeeded && !isCopy ? "warning" : "error",
        code: "leak",
        choice: isNeeded ? "claimColumn" : "releasedColumns",
        message,
      },
    ];
  });
}

function sortedBy(items: readonly LabelledItem[], keyOf: (id: string) => string): LabelledItem[] {
  const keyed = items.map((item) => ({ item, key: keyOf(item.id) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/** By number where they hold one; and from the end, for ids such as `17_spam`. */
function idOrders(items: readonly LabelledItem[]): LabelledItem[][] {
  const keys = [
    (id: string) => id.replace(/\d+/g, (digits) => digits.padStart(20, "0")),
    (id: string) => [...id].reverse().join(""),
  ];
  return keys.map((keyOf) => sortedBy(items, keyOf));
}

/** Whether a hidden split's order, ids or fields tell its labels, its parts or which of its rows are scored. */
export function leakFindings({ task, splits }: TaskData): Finding[] {
  return hiddenSplitsOf(task).flatMap((split) => {
    const items = splits[split]!;
    // Ids that are a hash of the text need no test.
    const byId = items.every(({ id }) => id.startsWith(`${split}-`) && /-[0-9a-f]{10}$/.test(id))
      ? []
      : idOrders(items);
    return secretsOf(task).flatMap((secret) => {
      const known = items.filter((item) => secret.of(item) !== undefined);
      const tells = (order: readonly LabelledItem[]): boolean => orderTells(order, secret);
      const findings = fieldLeaks(task, split, known, secret);
      const warn = (message: string): number => findings.push({ severity: "warning", code: "leak", message });
      if (tells(items)) warn(`The order of ${split} hints at ${secret.name}. Shuffle its rows.`);
      if (byId.some(tells))
        warn(`The ids of ${split} hint at ${secret.name}: rows with neighbouring ids are alike. Release other ids.`);
      return findings;
    });
  });
}

/** Shuffles each hidden split whose order tells a secret, as a folder written by hand may, unless the order is what matches. */
export function withSafeOrder({ task, splits }: TaskData): TaskData {
  if (matchesByPosition(task) || task.predictionFormat.kind === "lines") return { task, splits };
  const telling = hiddenSplitsOf(task).filter((split) =>
    secretsOf(task).some((secret) => orderTells(splits[split]!, secret)),
  );
  const shuffled = telling.map((split) => [split, sortedBy(splits[split]!, (id) => hash("sha256", id))]);
  return { task, splits: { ...splits, ...Object.fromEntries(shuffled) } };
}
