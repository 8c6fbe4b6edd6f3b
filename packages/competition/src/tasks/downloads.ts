import { withoutLabels } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import { decodeText } from "@stancebench/formats/bytes";
import { UPLOAD_LIMITS } from "@stancebench/formats/limits";
import { unpack as unpackFiles } from "@stancebench/formats/unpack";
import { exampleSubmission } from "@stancebench/tasks/export/example";
import { flatTable } from "@stancebench/tasks/export/flat-table";
import { memo } from "../memo";
import type { Viewer } from "../viewer";
import type { Download } from "../views/task";
import { visibility } from "../visibility";
import { canReadItems } from "./access";
import { storedItems } from "./gold-store";
import { splitsOf } from "./splits";

const PREVIEW_ITEMS = 4;
const downloads = memo<Download>(16);

interface VisibleSplit {
  task: Task;
  goldId: string;
  labels: boolean;
}

export async function findSplit(viewer: Viewer, taskId: string, name: string): Promise<VisibleSplit | undefined> {
  const split = (await splitsOf(taskId)).find((candidate) => candidate.name === name);
  if (!split || !(await canReadItems(viewer, split))) return undefined;
  const { definition } = await db().task.findUniqueOrThrow({ where: { id: taskId }, select: { definition: true } });
  return { task: definition as Task, goldId: split.goldId, labels: visibility(viewer, split).labels };
}

/** A split as one table, with its labels where the viewer may have them. */
export async function splitData(viewer: Viewer, taskId: string, name: string): Promise<Download | undefined> {
  const split = await findSplit(viewer, taskId, name);
  if (!split) return undefined;
  const { task, goldId, labels } = split;
  return downloads(`data ${goldId} ${labels}`, async () => {
    const { bytes } = flatTable(task, await storedItems(goldId), { labels });
    return { name: `${taskId}-${name}.csv`, bytes };
  });
}

/** A file that would be accepted. It is made from unlabelled items, so it cannot give a label away. */
export async function exampleFile(viewer: Viewer, taskId: string, name: string): Promise<Download | undefined> {
  const split = await findSplit(viewer, taskId, name);
  if (!split) return undefined;
  return downloads(`example ${split.goldId}`, async () =>
    exampleSubmission(split.task, (await storedItems(split.goldId)).map(withoutLabels)),
  );
}

/** The example file's first few answers, as text. */
export async function examplePreview(
  viewer: Viewer,
  taskId: string,
  name: string,
): Promise<{ name: string; text: string } | undefined> {
  const split = await findSplit(viewer, taskId, name);
  if (!split) return undefined;
  const items = (await storedItems(split.goldId)).slice(0, PREVIEW_ITEMS).map(withoutLabels);
  const example = exampleSubmission(split.task, items);
  const [file] = await unpackFiles([example], UPLOAD_LIMITS);
  return { name: file!.name, text: decodeText(file!.bytes) };
}
