import * as z from "zod";
import { boardSchema } from "./board";
import { systemSchema } from "./entry";

const resultBoardSchema = boardSchema
  .pick({ phase: true, subtask: true, part: true, signature: true, metrics: true, entries: true })
  .extend({ phaseTitle: z.string(), subtaskTitle: z.string() });

export const resultsSchema = z.object({
  /** The deciding boards of the phases that have been published. */
  boards: z.array(resultBoardSchema),
  /** Of the teams that have described theirs. */
  systems: z.array(systemSchema.extend({ teamId: z.string(), team: z.string() })),
});

export type Results = z.infer<typeof resultsSchema>;
