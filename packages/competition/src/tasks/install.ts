import { randomUUID } from "node:crypto";
import { buildGold, type Gold } from "@stancebench/core/gold";
import type { LabelledItem } from "@stancebench/core/item";
import { signatureOf } from "@stancebench/core/score";
import type { Task } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import type { PublishedResult } from "@stancebench/tasks/published";
import { pack } from "../packing";
import { sha256 } from "../secrets";
import { rescorePhase } from "../submissions/rescore";

export interface TaskContent {
  task: Task;
  builtIn: boolean;
  published: PublishedResult[];
  splits: { name: string; goldPublic: boolean; items: LabelledItem[] }[];
  phases: { slug: string; title: string; splitName: string; board: "live" | "frozen" | "blind" }[];
}

interface Version {
  id: string;
  gold?: Gold;
  signature?: string;
}

async function storeVersion(task: Task, splitName: string, items: LabelledItem[], scored: boolean): Promise<Version> {
  const gold = scored ? buildGold(task, splitName, items) : undefined;
  const signature = gold && signatureOf(task, gold);
  const id = sha256(JSON.stringify([task.id, splitName, signature, gold, items]));
  if ((await db().goldVersion.count({ where: { id } })) === 0) {
    const contents = { itemCount: items.length, items: pack(items), gold: gold && pack(gold), signature };
    await db().goldVersion.createMany({ data: { id, taskId: task.id, splitName, ...contents }, skipDuplicates: true });
  }
  return { id, gold, signature };
}

/** Scores again what was submitted under another signature. The task takes no uploads meanwhile. */
async function rescoreChanged(task: Task, versions: Map<string, Version>): Promise<void> {
  const phases = await db().phase.findMany({
    where: { taskId: task.id },
    select: { id: true, splitName: true, split: { select: { gold: { select: { signature: true } } } } },
  });
  for (const phase of phases) {
    const version = versions.get(phase.splitName);
    if (!version?.gold || version.signature === phase.split.gold.signature) continue;
    await db().task.update({ where: { id: task.id }, data: { state: "loading" }, select: { id: true } });
    await rescorePhase(phase.id, task, version.gold);
  }
}

/** Puts a task in the database, or brings it up to date. Its boards move to the new gold all at once. */
export async function installTask({ task, builtIn, published, splits, phases }: TaskContent): Promise<void> {
  const versions = new Map<string, Version>();
  for (const { name, items } of splits) {
    const scored = phases.some(({ splitName }) => splitName === name);
    versions.set(name, await storeVersion(task, name, items, scored));
  }
  await rescoreChanged(task, versions);

  const taskId = task.id;
  const row = {
    definition: task,
    published: published as unknown as Prisma.InputJsonArray,
    builtIn,
    state: "ready",
    unavailable: null,
  } as const;
  await db().$transaction([
    db().task.upsert({ where: { id: taskId }, create: { id: taskId, ...row }, update: row, select: { id: true } }),
    ...splits.map(({ name, goldPublic }) => {
      const update = { goldPublic, goldId: versions.get(name)!.id };
      return db().split.upsert({
        where: { taskId_name: { taskId, name } },
        create: { taskId, name, ...update },
        update,
      });
    }),
    ...phases.map((phase, position) =>
      db().phase.upsert({
        where: { taskId_slug: { taskId, slug: phase.slug } },
        create: { id: randomUUID(), taskId, position, ...phase },
        update: { revision: { increment: 1 } },
      }),
    ),
  ]);
}
