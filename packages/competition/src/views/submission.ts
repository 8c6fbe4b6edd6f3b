import { problemSchema } from "@stancebench/core/problem";
import { reportSchema, scoresSchema } from "@stancebench/core/report";
import { readOptionsSchema } from "@stancebench/formats/options";
import * as z from "zod";
import { partSchema } from "./board";
import { pagedSchema, pageQuerySchema } from "./paging";

/** A stored submission with as much of its report as the viewer may see. */
export const submissionSchema = reportSchema.extend({
  id: z.string(),
  /** The path of its page. */
  url: z.string(),
  phase: z.string(),
  team: z.string(),
  teamId: z.string(),
  kind: z.enum(["team", "reference"]),
  submittedAt: z.iso.datetime(),
  subtasks: z.array(z.string()),
  /** `receipt`: `scores` is empty. `headline`: rounded scores. `full`: also `details`, `intervals` and analysis. */
  access: z.enum(["receipt", "headline", "full"]),
  /** The part that `scores` are of, where the split has parts. */
  part: partSchema.optional(),
  /** With `full` access. */
  partScores: z.object({ public: scoresSchema, private: scoresSchema }).optional(),
  /** Its scores before each correction of the gold, latest first. */
  earlier: z.array(z.object({ replacedAt: z.iso.datetime(), scores: scoresSchema })).optional(),
  /** The team's earlier submission with the same predictions. A repeat is not charged to the quota. */
  repeatOf: z.string().optional(),
  withdrawn: z
    .object({ at: z.iso.datetime(), by: z.enum(["team", "organiser"]), reason: z.string().optional() })
    .optional(),
  /** In a phase with final submissions: whether the team chose it, and the subtasks where it is final, chosen or not. */
  final: z.object({ chosen: z.boolean(), subtasks: z.array(z.string()) }).optional(),
  description: z.string().optional(),
  /** For its team and the organisers; for anyone, on a reference row whose gold is public. */
  file: z.object({ name: z.string(), bytes: z.number().int(), url: z.string(), options: readOptionsSchema }).optional(),
  /** The record of the bench run behind a reference row. */
  run: z.record(z.string(), z.unknown()).optional(),
});

export const historySchema = pagedSchema.extend({ submissions: z.array(submissionSchema) });

/** What "check only" says of a file that would be accepted. */
export const checkedSchema = z.object({
  checked: z.literal(true),
  subtasks: z.array(z.string()),
  warnings: z.array(problemSchema),
});

export const loggedRefusalSchema = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  team: z.string(),
  teamId: z.string(),
  phase: z.string(),
  fileName: z.string(),
  bytes: z.number().int(),
  /** A team's latest few files are kept. */
  fileUrl: z.string().optional(),
  /** The rule that it broke, where the file itself was not at fault. */
  reason: z.string().optional(),
  problems: z.array(problemSchema),
});

export const refusalLogSchema = pagedSchema.extend({ refusals: z.array(loggedRefusalSchema) });

export const uploadsQuerySchema = pageQuerySchema.extend({
  team: z.string().optional().describe("A team's id."),
  phase: z.string().optional(),
});

export type LoggedRefusal = z.infer<typeof loggedRefusalSchema>;
export type RefusalLog = z.infer<typeof refusalLogSchema>;
export type UploadsQuery = Partial<z.infer<typeof uploadsQuerySchema>>;
export type SubmissionView = z.infer<typeof submissionSchema>;
export type History = z.infer<typeof historySchema>;
export type Checked = z.infer<typeof checkedSchema>;
