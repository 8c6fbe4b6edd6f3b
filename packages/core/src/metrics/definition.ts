import * as z from "zod";

const common = {
  id: z.string().min(1),
  title: z.string(),
  description: z.string().default(""),
  /** Score each of the subtask's groups apart, then take their unweighted mean. */
  perGroup: z.boolean().default(false),
};

export const metricSchema = z.discriminatedUnion("kind", [
  z.strictObject({ ...common, kind: z.enum(["accuracy", "macro_f1", "macro_recall", "macro_micro_f1", "rmse"]) }),
  /** The mean F1 of the chosen labels. */
  z.strictObject({ ...common, kind: z.literal("f1"), labels: z.array(z.string()).min(1) }),
]);

export type Metric = z.infer<typeof metricSchema>;

export function isLowerBetter(metric: Metric): boolean {
  return metric.kind === "rmse";
}
