import { z } from "zod";
import type { SystemEntry } from "../harness/system";

const configSchema = z.strictObject({
  /** The longest run of tokens that is a feature. */
  ngrams: z.number().int().min(1).max(4),
  /** The inverse of the L2 penalty's strength, as in scikit-learn. */
  c: z.number().positive().max(1e6),
  /** Weighs each class inversely to its size. */
  balanced: z.boolean(),
  /** Gives every term a second weight for each claim, where items have one. */
  perClaim: z.boolean(),
});

export type TfidfConfig = z.infer<typeof configSchema>;

const config: TfidfConfig = { ngrams: 2, c: 10, balanced: true, perClaim: true };

export const tfidf: SystemEntry<TfidfConfig> = {
  name: "tfidf",
  summary: "Logistic regression on TF-IDF weights of words and word pairs.",
  defaultTask: "smm4h2022",
  subtasksOf: (task) => task.subtasks,
  configSchema,
  presets: { smoke: config, cpu: config, paper: config },
  load: async () => (await import("./run")).runTfidf,
};
