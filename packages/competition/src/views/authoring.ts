import { findingSchema } from "@stancebench/tasks/authoring/findings";
import { outlineSchema } from "@stancebench/tasks/authoring/outline";
import * as z from "zod";

export const draftReportSchema = z.object({
  findings: z.array(findingSchema),
  /** Absent if any finding is an error. */
  outline: outlineSchema.optional(),
  /** The path of the task's console, once it is made. */
  url: z.string().optional(),
});

export type DraftReport = z.infer<typeof draftReportSchema>;
