import * as z from "zod";

const common = {
  id: z.string().min(1),
  title: z.string(),
  description: z.string().default(""),
  /** Score each of the subtask's groups apart, then take their unweighted mean. */
  perGroup: z.boolean().default(false),
};

/** The kinds that need no settings and no confidences. */
export const NAMED_METRICS = ["accuracy", "micro_f1", "macro_f1", "weighted_f1", "macro_recall", "mcc"] as const;

/** By gold label, then predicted label: the points that an answer earns. A pair that is left out earns none. */
export const scoreMatrixSchema = z.record(z.string(), z.record(z.string(), z.number().min(-1e6).max(1e6)));

export type ScoreMatrix = z.infer<typeof scoreMatrixSchema>;

export const metricSchema = z.discriminatedUnion("kind", [
  z.strictObject({ ...common, kind: z.enum([...NAMED_METRICS, "macro_micro_f1", "rmse"]) }),
  /** The mean F1 of the chosen labels. */
  z.strictObject({ ...common, kind: z.literal("f1"), labels: z.array(z.string()).min(1) }),
  /** The points earned, as a share of the most that could be earned. */
  z.strictObject({ ...common, kind: z.literal("matrix"), matrix: scoreMatrixSchema }),
]);

export type Metric = z.infer<typeof metricSchema>;

/** The matrix with a row for each gold label and a column for each prediction, in the order of `labels`. */
export function pointsOf(matrix: ScoreMatrix, labels: readonly string[]): number[][] {
  const rows = new Map(Object.entries(matrix));
  return labels.map((gold) => {
    const row = new Map(Object.entries(rows.get(gold) ?? {}));
    return labels.map((predicted) => row.get(predicted) ?? 0);
  });
}

export function isLowerBetter(metric: Metric): boolean {
  return metric.kind === "rmse";
}
