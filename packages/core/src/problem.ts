import * as z from "zod";

export const problemCodes = [
  "too-large",
  "unreadable",
  "empty",
  "uneven-rows",
  "no-id-column",
  "no-label-column",
  "ambiguous-column",
  "ambiguous-subtask",
  "ambiguous-file",
  "bad-option",
  "wrong-split",
  "wrong-task",
  "rounded-ids",
  "missing-ids",
  "missing-file",
  "wrong-line-count",
  "conflicting-labels",
  "unknown-label",
  "blank-label",
  "needs-label-map",
  "bad-confidence",
  "repeated-rows",
  "extra-ids",
  "ignored-input",
  "equals-gold",
] as const;

/** One cause, with all its occurrences. The same shape serves for refusals and for warnings. */
export const problemSchema = z.object({
  code: z.enum(problemCodes),
  /** The cause and the fix, complete by itself. */
  message: z.string(),
  subtask: z.string().optional(),
  /** The name inside an archive or folder. */
  file: z.string().optional(),
  /** Of the first occurrence, counting from 1. */
  line: z.number().int().optional(),
  count: z.number().int().optional(),
  examples: z
    .array(z.object({ line: z.number().int().optional(), id: z.string().optional(), value: z.string().optional() }))
    .optional(),
  /** The option that settles the problem, and the values that a form should offer for it. */
  choice: z.object({ option: z.enum(["column", "subtask", "labelMap"]), values: z.array(z.string()) }).optional(),
});

export const refusalSchema = z.object({ problems: z.array(problemSchema) });

export type Problem = z.infer<typeof problemSchema>;
export type ProblemCode = Problem["code"];
export type Refusal = z.infer<typeof refusalSchema>;
