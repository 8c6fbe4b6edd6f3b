import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import type { Task } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { correctGold as correctItems } from "@stancebench/tasks/authoring/correct-gold";
import { organise, refuseBuiltIn, requireOrganiser } from "../hosting/authority";
import { storedItems } from "../tasks/gold-store";
import { type GoldVersion, goldVersion, storeVersion } from "../tasks/gold-versions";
import { chooseSplit, splitsOf } from "../tasks/splits";
import { typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { CorrectionView, LabelChange } from "../views/correction";
import { queueCorrection } from "./job";
import { correctionView } from "./read";

function requireSomethingScored({ gold, privateSignature }: GoldVersion): void {
  for (const [subtask, { ids, parts }] of Object.entries(gold?.subtasks ?? {})) {
    if (ids.length === 0 || (privateSignature && new Set(parts).size < 2)) {
      throw new UsageError(
        `That would leave ${privateSignature ? "a part of " : ""}${subtask} with no label to score.`,
      );
    }
  }
}

/** Stores the corrected labels as a new version, and queues the job that moves the boards to it. `check` only previews. */
export async function correctGold(
  viewer: Viewer,
  taskId: string,
  splitName: string,
  { file, reason: typed, check }: { file: NamedBytes; reason: string; check?: boolean },
): Promise<CorrectionView> {
  const row = await requireOrganiser(viewer, taskId);
  refuseBuiltIn(row);
  const task = row.definition as Task;
  const reason = typedLine(typed, "The reason for a correction", { min: check ? 0 : 1, max: 500 });
  const { goldId, scored } = chooseSplit(await splitsOf(taskId), splitName);
  const { items, changes, warnings } = await correctItems(task, await storedItems(goldId), file);
  if (changes.length === 0) throw new UsageError(`This file changes no label of ${splitName}.`);
  const version = goldVersion(task, splitName, items, scored);
  requireSomethingScored(version);

  const data = {
    id: randomUUID(),
    taskId,
    splitName,
    fromGoldId: goldId,
    toGoldId: version.id,
    reason,
    changes: changes as LabelChange[],
    dropped: [],
    state: "running" as const,
    createdAt: new Date(),
  };
  const view = await correctionView({ ...data, moves: [], appliedAt: null }, version.signature);
  if (check) return { ...view, warnings, state: "checked" };
  await organise(viewer, taskId, async (transaction, record) => {
    const running = await transaction.correction.count({ where: { taskId, splitName, state: "running" } });
    if (running > 0 || chooseSplit(await splitsOf(taskId, transaction), splitName).goldId !== goldId) {
      throw new UsageError(`Another correction of ${splitName} is under way. Wait for it to end, or cancel it.`);
    }
    await storeVersion(transaction, version);
    await transaction.correction.createMany({ data });
    await queueCorrection(transaction, data.id);
    await record("correct-gold", `Corrected ${counted(changes.length, "label")} of ${splitName}: ${reason}`);
  });
  return { ...view, warnings };
}

/** Until the switch, nobody but the organisers has seen anything of a correction. After it, make another to go back. */
export function cancelCorrection(viewer: Viewer, taskId: string, id: string): Promise<void> {
  return organise(viewer, taskId, async (transaction, record) => {
    const where = { id, taskId, state: "running" } as const;
    const [cancelled] = await transaction.correction.updateManyAndReturn({ where, data: { state: "cancelled" } });
    if (!cancelled) throw new UsageError("That correction is not running. To undo one, correct the labels back.");
    await record("cancel-correction", `Cancelled the correction of ${cancelled.splitName}`);
  });
}
