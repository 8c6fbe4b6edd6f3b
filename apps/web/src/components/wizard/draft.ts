import {
  DEFAULT_SHARES,
  type MetricChoice,
  type Role,
  type SplitName,
  type TaskChoicesInput,
} from "@stancebench/tasks/authoring/choices";
import type { Inspection } from "@stancebench/tasks/authoring/inspect";
import { splitNamed } from "@stancebench/tasks/authoring/split-names";

export type Use = "none" | "id" | "text" | "label" | "claim" | "group" | "released" | "split" | "part";

/** The rest go to one column at most. */
const SHARED_USES: Use[] = ["none", "label", "released"];

export interface ColumnDraft {
  name: string;
  preview: string[];
  /** Absent where there are too many to be labels. */
  labels?: string[];
  use: Use;
  /** Of a label column: from a spelling to the label that it counts as. */
  aliases: [string, string][];
  metrics: MetricChoice[];
}

/** The wizard's fields. Numbers stay as they were typed until they are sent. */
export interface Draft {
  tables: Inspection["tables"];
  columns: ColumnDraft[];
  /** In per cent, as are the next two. */
  shares: Record<SplitName, string>;
  devShare: string;
  privateShare: string;
  splitValues: [string, SplitName][];
  seed: string;
  hideDev: boolean;
  keepIds: boolean;
  byPosition: boolean;
  title: string;
  id: string;
  summary: string;
  description: string;
  citation: string;
  licence: string;
}

export interface StepProps {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

const FIRST_SETTINGS: Omit<Draft, "tables" | "columns"> = {
  shares: {
    train: `${100 * DEFAULT_SHARES.train}`,
    dev: `${100 * DEFAULT_SHARES.dev}`,
    test: `${100 * DEFAULT_SHARES.test}`,
  },
  devShare: "10",
  privateShare: "0",
  splitValues: [],
  seed: "1",
  hideDev: false,
  keepIds: false,
  byPosition: false,
  title: "",
  id: "",
  summary: "",
  description: "",
  citation: "",
  licence: "",
};

/** A mended table keeps all that was chosen for the columns that it still has. */
export function draftOf({ tables, columns, suggested }: Inspection, earlier?: Draft): Draft {
  const { idColumn, textColumn, claimColumn, splitColumn, labelColumns } = suggested;
  const uses = new Map<string | undefined, Use>([
    [idColumn, "id"],
    [textColumn, "text"],
    [claimColumn, "claim"],
    [splitColumn, "split"],
    ...labelColumns.map((name) => [name, "label"] as const),
  ]);
  const isMended = earlier?.columns.some(
    ({ name, use }) => use === "text" && columns.some((column) => column.name === name),
  );
  const metrics: MetricChoice[] = [
    { kind: "macro_f1", perGroup: false },
    { kind: "accuracy", perGroup: false },
  ];
  return {
    ...(earlier ?? FIRST_SETTINGS),
    tables: tables.map((table) => ({
      ...table,
      role:
        (earlier?.tables.length === tables.length && earlier.tables.find(({ file }) => file === table.file)?.role) ||
        table.role,
    })),
    columns: columns.map((column) => {
      const fresh: ColumnDraft = {
        ...column,
        use: isMended ? "none" : (uses.get(column.name) ?? "none"),
        aliases: [],
        metrics,
      };
      const kept = isMended && earlier?.columns.find(({ name }) => name === column.name);
      return kept ? { ...kept, preview: column.preview, labels: column.labels } : fresh;
    }),
  };
}

export function withColumn({ columns }: Draft, name: string, changes: Partial<ColumnDraft>): Partial<Draft> {
  const isTaken = ({ use }: ColumnDraft): boolean => use === changes.use && !SHARED_USES.includes(use);
  return {
    columns: columns.map((column) =>
      column.name === name ? { ...column, ...changes } : isTaken(column) ? { ...column, use: "none" } : column,
    ),
  };
}

export function columnFor({ columns }: Draft, use: Use): ColumnDraft | undefined {
  return columns.find((column) => column.use === use);
}

export function groupOf(draft: Draft): string | undefined {
  return (columnFor(draft, "group") ?? columnFor(draft, "claim"))?.name;
}

export function hasRole({ tables }: Draft, role: Role): boolean {
  return tables.some((table) => table.role === role);
}

/** An unusual name is never guessed at: the rows might be test rows. */
export function splitOfValue({ splitValues }: Draft, value: string): SplitName | undefined {
  return new Map(splitValues).get(value) ?? splitNamed(value);
}

/** A column's labels, less those that count as another. */
export function ownLabels({ labels = [], aliases }: ColumnDraft): string[] {
  return labels.filter((label) => !aliases.some(([alias]) => alias === label));
}

function fitted(metric: MetricChoice, labels: string[], isGrouped: boolean): MetricChoice {
  const perGroup = metric.perGroup && isGrouped;
  const kept = <T>(record: Record<string, T>): [string, T][] =>
    Object.entries(record).filter(([label]) => labels.includes(label));
  if (metric.kind === "f1")
    return { ...metric, perGroup, labels: metric.labels.filter((label) => labels.includes(label)) };
  if (metric.kind !== "matrix") return { ...metric, perGroup };
  return {
    ...metric,
    perGroup,
    matrix: Object.fromEntries(kept(metric.matrix).map(([gold, row]) => [gold, Object.fromEntries(kept(row))])),
  };
}

export function choicesOf(draft: Draft): TaskChoicesInput {
  const { id, title, summary, description, citation, licence, shares, hideDev, keepIds } = draft;
  const named = (use: Use): string | undefined => columnFor(draft, use)?.name;
  const share = (percent: string): number => Number(percent) / 100;
  const [splitColumn, partColumn] = [named("split"), named("part")];
  const byShares = {
    from: "shares",
    train: share(shares.train),
    dev: share(shares.dev),
    test: share(shares.test),
  } as const;
  const privatePart =
    share(draft.privateShare) > 0 ? ({ from: "share", private: share(draft.privateShare) } as const) : undefined;
  const splits = splitColumn
    ? ({ from: "column", column: splitColumn, values: Object.fromEntries(draft.splitValues) } as const)
    : byShares;
  return {
    id,
    title,
    summary,
    description,
    credit: citation || licence ? { citation, licence } : undefined,
    idColumn: named("id"),
    textColumn: named("text") ?? "",
    claimColumn: named("claim"),
    groupColumn: named("group"),
    releasedColumns: draft.columns.filter(({ use }) => use === "released").map(({ name }) => name),
    subtasks: draft.columns
      .filter(({ use }) => use === "label")
      .map((column) => ({
        column: column.name,
        aliases: Object.fromEntries(column.aliases),
        metrics: column.metrics.map((metric) => fitted(metric, ownLabels(column), groupOf(draft) !== undefined)),
      })),
    roles: draft.tables.map(({ role }) => role),
    splits: hasRole(draft, "mixed") ? splits : undefined,
    devShare: share(draft.devShare),
    parts: partColumn ? { from: "column", column: partColumn } : privatePart,
    hideDev,
    keepIds,
    matchBy: draft.byPosition ? "position" : "id",
    seed: Number(draft.seed),
  };
}
