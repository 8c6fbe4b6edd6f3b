import type { Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import { withoutGold, writeBundle } from "@stancebench/tasks/authoring/bundle";
import { organise, organises } from "../hosting/authority";
import type { Viewer } from "../viewer";
import type { Download } from "../views/task";
import { storedItems } from "./gold-store";

/** The task as it is now, corrections included, for `task import` or another site. It holds no team or submission. */
export async function exportBundle(
  viewer: Viewer,
  taskId: string,
  { gold }: { gold: boolean },
): Promise<Download | undefined> {
  if (!(await organises(viewer, taskId))) return undefined;
  const { definition, splits: stored } = await db().task.findUniqueOrThrow({
    where: { id: taskId },
    select: { definition: true, splits: true },
  });
  if (stored.length === 0) return undefined;
  const hiddenSplits = stored.filter(({ goldPublic }) => !goldPublic).map(({ name }) => name);
  const splits = await Promise.all(stored.map(async ({ name, goldId }) => [name, await storedItems(goldId)]));
  const data = { task: { ...(definition as Task), hiddenSplits }, splits: Object.fromEntries(splits) };
  if (!gold) return writeBundle(withoutGold(data));
  await organise(viewer, taskId, (_, record) => record("export-gold", "Exported the task with its gold"));
  return { ...writeBundle(data), name: `${taskId}-with-gold.zip` };
}
