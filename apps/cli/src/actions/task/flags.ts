import { basename, parse } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { decodeText, isGarbled } from "@stancebench/formats/bytes";
import { parseDecimal } from "@stancebench/formats/predictions/labels";
import { nameKey } from "@stancebench/formats/predictions/names";
import { quoted } from "@stancebench/formats/refused";
import { type Role, slugOf, type TaskChoicesInput } from "@stancebench/tasks/authoring/choices";
import type { Inspection } from "@stancebench/tasks/authoring/inspect";
import { splitNamed } from "@stancebench/tasks/authoring/split-names";
import { parseMetric } from "./metric-flag";
import { readOneFile } from "./one-file";

/** The options of `task init`, whether they were typed or asked for. */
export interface InitFlags extends Partial<Record<Exclude<Role, "mixed">, string[]>> {
  id?: string;
  title?: string;
  summary?: string;
  description?: string;
  citation?: string;
  licence?: string;
  out?: string;
  text?: string;
  label?: string[];
  idColumn?: string | false;
  claim?: string | false;
  group?: string;
  release?: string[];
  labels?: string[];
  alias?: string[];
  metric?: string[];
  match: "id" | "position";
  shares?: string;
  splitColumn?: string;
  splitValue?: string[];
  devShare?: string;
  private?: string;
  partColumn?: string;
  hideDev?: boolean;
  keepIds?: boolean;
  seed?: string;
  baselines: boolean;
  json?: boolean;
}

/** By the choice that a finding names. */
export const FLAGS_OF_CHOICES: Record<string, string> = {
  id: "--id",
  idColumn: "--id-column and --no-id-column",
  textColumn: "--text",
  claimColumn: "--claim and --group",
  groupColumn: "--group",
  releasedColumns: "--release",
  subtasks: "--label",
  labels: "--labels and --alias",
  metrics: "--metric",
  splits: "--shares, --split-column and --split-value",
  devShare: "--dev-share",
  parts: "--private and --part-column",
  seed: "--seed",
};

type Subtask = TaskChoicesInput["subtasks"][number];

/** `0.3`, `30` and `30%` are the same. */
export function parseShare(text: string, flag: string): number {
  const value = parseDecimal(text.replace(/\s*%$/, ""));
  const share = text.endsWith("%") || value > 1 ? value / 100 : value;
  if (!(share >= 0 && share < 1))
    throw new UsageError(`${flag} needs a share below 100%, such as 30% or 0.3, not ${quoted(text)}.`);
  return share;
}

export function parseShares(text: string): Record<"train" | "dev" | "test", number> {
  const parts = text.split(/\s*[,/:]\s*|\s+/).map((part) => parseDecimal(part.replace(/%$/, "")));
  const total = parts.reduce((sum, part) => sum + part, 0);
  if (parts.length !== 3 || ![1, 100].some((whole) => Math.abs(total - whole) < 1e-6)) {
    throw new UsageError(
      `Give the shares of train, dev and test so that they add up to 100, such as 70,10,20, not ${quoted(text)}.`,
    );
  }
  return { train: parts[0]! / total, dev: parts[1]! / total, test: parts[2]! / total };
}

function splitPair(text: string, flag: string, example: string): [string, string] {
  const [, key, value] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!key || !value) throw new UsageError(`Write ${flag} like ${example}, not ${quoted(text)}.`);
  return [key.trim(), value.trim()];
}

function splitsOf(flags: InitFlags, suggested: string | undefined): TaskChoicesInput["splits"] {
  if (flags.shares) return { from: "shares", ...parseShares(flags.shares) };
  const column = flags.splitColumn ?? suggested;
  if (!column) return undefined;
  const values = (flags.splitValue ?? []).map((text) => {
    const [value, name] = splitPair(text, "--split-value", "holdout=test");
    const split = splitNamed(name);
    if (!split) throw new UsageError(`There is no split ${quoted(name)}. Choose train, dev or test.`);
    return [value, split];
  });
  return { from: "column", column, values: Object.fromEntries(values) };
}

async function subtasksOf(flags: InitFlags, { columns, suggested }: Inspection): Promise<Subtask[]> {
  const typed = flags.label ?? suggested.labelColumns;
  if (typed.length === 0)
    throw new UsageError(
      `Name the label column with --label. There are ${listed(columns.slice(0, 20).map(({ name }) => quoted(name)))}.`,
    );
  const subtasks = typed.map((text) => {
    const [, id, column = text] = (!columns.some(({ name }) => name === text) && /^([\w-]+)=(.+)$/s.exec(text)) || [];
    return { id, column };
  });
  const isNamed = (name: string) => (subtask: Subtask) =>
    [subtask.id, subtask.column].some((own) => own && nameKey(own) === nameKey(name));

  /** A value is for the subtask whose name it starts with, or else for all. */
  function valuesFor(subtask: Subtask, values: readonly string[] = [], mark = "="): string[] {
    return values.flatMap((text) => {
      const name = text.slice(0, Math.max(0, text.indexOf(mark)));
      if (!subtasks.some(isNamed(name))) return text;
      return isNamed(name)(subtask) ? text.slice(name.length + 1) : [];
    });
  }
  return Promise.all(
    subtasks.map(async (subtask) => {
      const labels = valuesFor(subtask, flags.labels).flatMap((text) => text.split(","));
      const aliases = valuesFor(subtask, flags.alias, ":").map((text) => splitPair(text, "--alias", "NEITHER=NONE"));
      const metrics = await Promise.all(valuesFor(subtask, flags.metric).map(parseMetric));
      return {
        ...subtask,
        labels: labels.length > 0 ? labels : undefined,
        aliases: Object.fromEntries(aliases),
        metrics: metrics.length > 0 ? metrics : undefined,
      };
    }),
  );
}

async function readDescription(path: string): Promise<string> {
  const { bytes } = await readOneFile(path);
  if (isGarbled(bytes)) throw new UsageError(`${path} is not UTF-8. Save it again in that encoding.`);
  return decodeText(bytes);
}

export function defaultId({ title, out }: InitFlags, { tables }: Inspection): string {
  const names = [title, out && basename(out), tables.length === 1 ? parse(tables[0]!.file).name : undefined];
  return names.map((name) => slugOf(name ?? "", "-")).find(Boolean) ?? "my-task";
}

/** The flags as choices, with the suggested columns where none is named. */
export async function choicesOf(flags: InitFlags, inspection: Inspection, roles: Role[]): Promise<TaskChoicesInput> {
  const subtasks = await subtasksOf(flags, inspection);
  const named = [
    flags.text,
    flags.idColumn,
    flags.claim,
    flags.splitColumn,
    flags.partColumn,
    ...subtasks.map(({ column }) => column),
  ];
  const free = (column: string | undefined): string | undefined =>
    named.some((name) => name && nameKey(name) === nameKey(column ?? "")) ? undefined : column;
  const { suggested } = inspection;
  const { citation, licence } = flags;
  const id = flags.id ?? defaultId(flags, inspection);
  const textColumn = flags.text ?? free(suggested.textColumn);
  if (!textColumn) throw new UsageError("Name the column of texts with --text.");
  const privatePart = flags.private
    ? ({ from: "share", private: parseShare(flags.private, "--private") } as const)
    : undefined;
  return {
    id,
    title: flags.title ?? id,
    summary: flags.summary,
    description: flags.description && (await readDescription(flags.description)),
    credit: citation || licence ? { citation: citation ?? "", licence: licence ?? "" } : undefined,
    idColumn: (flags.idColumn ?? free(suggested.idColumn)) || undefined,
    textColumn,
    claimColumn: (flags.claim ?? free(suggested.claimColumn)) || undefined,
    groupColumn: flags.group,
    releasedColumns: flags.release,
    subtasks,
    roles,
    splits: roles.includes("mixed") ? splitsOf(flags, free(suggested.splitColumn)) : undefined,
    devShare: flags.devShare ? parseShare(flags.devShare, "--dev-share") : undefined,
    parts: flags.partColumn ? { from: "column", column: flags.partColumn } : privatePart,
    hideDev: flags.hideDev,
    keepIds: flags.keepIds,
    matchBy: flags.match,
    seed: flags.seed ? Number(flags.seed) : undefined,
  };
}
