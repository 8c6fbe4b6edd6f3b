import { NAMED_METRICS, scoreMatrixSchema } from "@stancebench/core/metrics/definition";
import { slug, taskSchema } from "@stancebench/core/task";
import * as z from "zod";

export const SPLITS = ["train", "dev", "test"] as const;

export type SplitName = (typeof SPLITS)[number];

/** What a table holds: rows to be divided among the splits, one split, or test rows that are released but not scored. */
export const ROLES = ["mixed", ...SPLITS, "unscored"] as const;

export type Role = (typeof ROLES)[number];

export const DEFAULT_SHARES = { train: 0.7, dev: 0.1, test: 0.2 };

const column = z.string().min(1);
const prose = (longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(longest)
    .regex(/^[^\0]*$/, "it has a null character");
const share = z.number().min(0).max(1);
const perGroup = z.boolean().default(false);

const metricChoiceSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.enum(NAMED_METRICS), perGroup }),
  z.strictObject({ kind: z.literal("f1"), labels: z.array(z.string()).min(1), perGroup }),
  z.strictObject({ kind: z.literal("matrix"), matrix: scoreMatrixSchema, perGroup }),
]);

const subtaskChoiceSchema = z.strictObject({
  column,
  /** From the column's name by default. */
  id: slug.optional(),
  /** The column's values by default, sorted. */
  labels: z.array(z.string().trim().min(1)).optional(),
  /** Other spellings of a label, in the tables and in teams' files alike. */
  aliases: z.record(z.string(), z.string()).default({}),
  /** The first one ranks the board. */
  metrics: z
    .array(metricChoiceSchema)
    .min(1)
    .max(10)
    .prefault([{ kind: "macro_f1" }, { kind: "accuracy" }]),
});

const splitChoiceSchema = z.discriminatedUnion("from", [
  z
    .strictObject({ from: z.literal("shares"), train: share, dev: share, test: share.positive() })
    .refine(({ train, dev, test }) => Math.abs(train + dev + test - 1) < 1e-6, "the shares must add up to 100%"),
  /** `values` gives the split of each value that is not a usual name for one. */
  z.strictObject({ from: z.literal("column"), column, values: z.record(z.string(), z.enum(SPLITS)).default({}) }),
]);

const partChoiceSchema = z.discriminatedUnion("from", [
  z.strictObject({ from: z.literal("share"), private: share.positive().lt(1) }),
  /** It says `public` or `private` on each labelled test row. */
  z.strictObject({ from: z.literal("column"), column }),
]);

/** All that an organiser decides. Columns go by their names in the tables; no other column is kept. */
export const taskChoicesSchema = z.strictObject({
  id: slug,
  title: prose(200).min(1),
  summary: prose(500).default(""),
  /** Markdown. */
  description: prose(100_000).default(""),
  credit: taskSchema.shape.credit,
  /** Without it, ids are generated. */
  idColumn: column.optional(),
  textColumn: column,
  /** What each text takes a stance on. It is released as `claim`, which the reference systems read. */
  claimColumn: column.optional(),
  /** What `perGroup` metrics average over: the claim by default. It is released. */
  groupColumn: column.optional(),
  releasedColumns: z.array(column).max(50).default([]),
  subtasks: z.array(subtaskChoiceSchema).min(1).max(20),
  /** In the order of the tables. A table with none is `mixed`. */
  roles: z.array(z.enum(ROLES)).default([]),
  /** How `mixed` tables are divided. */
  splits: splitChoiceSchema.prefault({ from: "shares", ...DEFAULT_SHARES }),
  /** The share of train that becomes dev, where the tables or the split column give no dev rows. */
  devShare: share.lt(1).default(0.1),
  /** Releases dev without its labels, like test. */
  hideDev: z.boolean().default(false),
  /** Releases hidden rows under their own ids, which by default are replaced. */
  keepIds: z.boolean().default(false),
  parts: partChoiceSchema.optional(),
  /** `position` accepts files with no ids too. */
  matchBy: z.enum(["id", "position"]).default("id"),
  /** Decides which rows a share takes. It has no bearing on ids or on the order of rows. */
  seed: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .default(1),
});

export type TaskChoices = z.infer<typeof taskChoicesSchema>;
export type TaskChoicesInput = z.input<typeof taskChoicesSchema>;
export type SubtaskChoice = TaskChoices["subtasks"][number];
export type MetricChoice = SubtaskChoice["metrics"][number];

/** A name as an id: `Bike lanes 2026` gives `bike-lanes-2026`. It is empty for a name with no Latin letter or digit. */
export function slugOf(name: string, separator: "-" | "_"): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join(separator).slice(0, 56);
}
