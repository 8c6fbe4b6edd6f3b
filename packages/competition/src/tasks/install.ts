import { randomUUID } from "node:crypto";
import type { LabelledItem } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import { db, type Transaction } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import type { PublishedResult } from "@stancebench/tasks/published";
import { lockTask } from "../locks";
import { awaitingScores, rescore } from "../submissions/rescore";
import { type GoldVersion, goldVersion, storeVersion } from "./gold-versions";

export interface PhaseContent extends Omit<Prisma.PhaseCreateManyInput, "id" | "taskId" | "position"> {
  board: "live" | "frozen" | "blind";
}

export interface TaskContent {
  task: Task;
  builtIn: boolean;
  published: PublishedResult[];
  splits: { name: string; goldPublic: boolean; items: LabelledItem[] }[];
  phases: PhaseContent[];
}

export type TaskData = Pick<TaskContent, "task" | "splits" | "phases">;

/** Scores again what was submitted under another signature. The task takes no uploads meanwhile. */
async function rescoreChanged(task: Task, versions: Map<string, GoldVersion>): Promise<void> {
  const splits = await db().split.findMany({
    where: { taskId: task.id },
    include: { gold: { select: { signature: true } } },
  });
  for (const { name, goldPublic, gold: old } of splits) {
    const version = versions.get(name);
    if (!version?.gold || version.signature === old.signature) continue;
    await db().task.update({ where: { id: task.id }, data: { state: "loading" }, select: { id: true } });
    const target = { task, gold: version.gold, hidden: !goldPublic };
    await rescore(db(), target, await awaitingScores(db(), task.id, name, version.signature!));
  }
}

export function makeVersions({ task, splits, phases }: TaskData): Map<string, GoldVersion> {
  const versions = splits.map(({ name, items }) => {
    const scored = name !== "train" || phases.some(({ splitName }) => splitName === name);
    return [name, goldVersion(task, name, items, scored)] as const;
  });
  return new Map(versions);
}

/** Writes a task's splits and phases, and leaves the settings of phases that it has already. */
export async function writeContent(
  transaction: Transaction,
  { task: { id: taskId }, splits, phases }: TaskData,
  versions: Map<string, GoldVersion>,
): Promise<void> {
  for (const { name, goldPublic } of splits) {
    await storeVersion(transaction, versions.get(name)!);
    const update = { goldPublic, goldId: versions.get(name)!.id };
    const where = { taskId_name: { taskId, name } };
    await transaction.split.upsert({ where, create: { taskId, name, ...update }, update });
  }
  for (const [position, phase] of phases.entries()) {
    await transaction.phase.upsert({
      where: { taskId_slug: { taskId, slug: phase.slug } },
      create: { id: randomUUID(), taskId, position, ...phase },
      update: { revision: { increment: 1 } },
    });
  }
}

/** Puts a task in the database, or brings it up to date. Its boards move to the new gold all at once. */
export async function installTask(content: TaskContent): Promise<void> {
  const { task, builtIn } = content;
  const versions = makeVersions(content);
  await rescoreChanged(task, versions);
  const published = content.published as unknown as Prisma.InputJsonArray;
  const row = { definition: task, published, builtIn, state: "ready", unavailable: null } as const;
  await db().$transaction(async (transaction) => {
    await lockTask(transaction, task.id);
    await transaction.task.upsert({
      where: { id: task.id },
      create: { id: task.id, ...row },
      update: row,
      select: { id: true },
    });
    await writeContent(transaction, content, versions);
  });
}
