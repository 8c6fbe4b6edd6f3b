import type { Scores } from "@stancebench/core/report";
import { db } from "@stancebench/db/client";
import { zipFolder } from "@stancebench/tasks/authoring/bundle";
import { type KitContents, starterKit } from "@stancebench/tasks/authoring/starter-kit";
import { memo } from "../memo";
import { sha256 } from "../secrets";
import { asParticipant, type Viewer } from "../viewer";
import type { Download, TaskView } from "../views/task";
import { visibility } from "../visibility";
import { getTask } from "./catalogue";
import { findSplit } from "./downloads";
import { storedItems } from "./gold-store";
import { phasesOf } from "./phases";
import { splitsOf } from "./splits";

const kits = memo<Download>(4);

/** The reference rows of a dev board whose scores any team may see in full. */
async function devBaselines(viewer: Viewer, { id }: TaskView): Promise<KitContents["baselines"]> {
  const phase = (await phasesOf(id)).find(({ splitName }) => splitName === "dev");
  if (!phase || !visibility(asParticipant(viewer), phase).analysis) return [];
  const rows = await db().score.findMany({
    where: {
      phaseId: phase.id,
      signature: phase.signature,
      submission: { withdrawnAt: null, team: { kind: "reference" } },
    },
    select: { subtask: true, values: true, submission: { select: { team: { select: { name: true } } } } },
    orderBy: [{ subtask: "asc" }, { merit: "asc" }],
  });
  return rows.map(({ subtask, values, submission }) => ({
    name: submission.team.name,
    scores: { [subtask]: values } as Scores,
  }));
}

/** An organiser will hand it on, so even theirs holds no hidden label, and no split that teams cannot have yet. */
export async function starterKitOf(viewer: Viewer, taskId: string): Promise<Download | undefined> {
  const view = await getTask(viewer, taskId);
  if (!view) return undefined;
  const unreleased = (await splitsOf(taskId)).filter(
    (split) => visibility(asParticipant(viewer), split).items === "no",
  );
  const found = await Promise.all(
    view.data
      .filter(({ id }) => !unreleased.some(({ name }) => name === id))
      .map(async ({ id }) => ({ id, split: await findSplit(viewer, taskId, id) })),
  );
  const released = found.flatMap(({ id, split }) => (split ? { id, ...split } : []));
  if (!released[0]) return undefined;
  const { task } = released[0];
  const hidden = view.data.filter(({ goldPublic }) => !goldPublic).map(({ id }) => id);
  const baselines = await devBaselines(viewer, view);
  return kits(sha256(JSON.stringify([task, released.map(({ goldId }) => goldId), hidden, baselines])), async () => {
    const splits = await Promise.all(released.map(async ({ id, goldId }) => [id, await storedItems(goldId)]));
    return zipFolder(
      `${taskId}-starter-kit`,
      starterKit({ task, splits: Object.fromEntries(splits), hidden, baselines }),
    );
  });
}
