import { problemSchema } from "@stancebench/core/problem";
import { reportSchema } from "@stancebench/core/report";
import { readOptionsSchema } from "@stancebench/formats/options";
import * as z from "zod";
import { pagedSchema } from "./paging";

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

export type SubmissionView = z.infer<typeof submissionSchema>;
export type History = z.infer<typeof historySchema>;
export type Checked = z.infer<typeof checkedSchema>;
