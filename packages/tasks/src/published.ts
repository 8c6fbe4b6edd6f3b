import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { TaskDefinition } from "./definition";
import { readYaml } from "./task-file";

const rowSchema = z.strictObject({
  name: z.string(),
  system: z.string().optional(),
  /** `later`: published after the competition. `summary`: a statistic over all teams. */
  kind: z.enum(["official", "late", "baseline", "later", "summary"]).default("official"),
  source: z.strictObject({ title: z.string(), url: z.url() }),
  note: z.string().optional(),
  /** By subtask, then metric. */
  scores: z.record(z.string(), z.record(z.string(), z.number())),
});

const fileSchema = z.strictObject({
  formatVersion: z.literal(1),
  tables: z.array(
    z.strictObject({
      split: z.string(),
      /** By subtask, why these figures cannot be ranked with scores computed here. */
      incomparable: z.record(z.string(), z.string()).default({}),
      rows: z.array(rowSchema),
    }),
  ),
});

/** One team's reported figures in one subtask. */
export interface PublishedResult extends Omit<z.infer<typeof rowSchema>, "scores"> {
  split: string;
  subtask: string;
  /** By metric. */
  scores: Record<string, number>;
  /** Why it must stand apart from the board. */
  incomparable?: string;
}

export function publishedResults(task: TaskDefinition): PublishedResult[] {
  const path = join(task.folder, "published.yaml");
  if (!existsSync(path)) return [];
  return readYaml(path, fileSchema).tables.flatMap(({ split, incomparable, rows }) =>
    rows.flatMap((row) =>
      Object.entries(row.scores).map(([subtask, scores]) => {
        return { ...row, split, subtask, scores, incomparable: incomparable[subtask] };
      }),
    ),
  );
}
