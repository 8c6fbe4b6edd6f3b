import { buildGold, type Gold } from "@stancebench/core/gold";
import { type LabelledItem, PARTS } from "@stancebench/core/item";
import { hasParts } from "@stancebench/core/parts";
import { signatureOf } from "@stancebench/core/score";
import type { Task } from "@stancebench/core/task";
import type { Transaction } from "@stancebench/db/client";
import { pack } from "../packing";
import { sha256 } from "../secrets";

export interface GoldVersion {
  id: string;
  taskId: string;
  splitName: string;
  items: LabelledItem[];
  gold?: Gold;
  signature?: string;
  privateSignature?: string;
}

export function goldVersion(task: Task, splitName: string, items: LabelledItem[], scored: boolean): GoldVersion {
  const gold = scored ? buildGold(task, splitName, items) : undefined;
  const parts = !gold ? [] : hasParts(gold) ? PARTS.map((part) => ({ ...gold, part })) : [gold];
  const [signature, privateSignature] = parts.map((part) => signatureOf(task, part));
  const id = sha256(JSON.stringify([task.id, splitName, signature, gold, items]));
  return { id, taskId: task.id, splitName, items, gold, signature, privateSignature };
}

export async function storeVersion(client: Transaction, { items, gold, ...version }: GoldVersion): Promise<void> {
  if ((await client.goldVersion.count({ where: { id: version.id } })) > 0) return;
  const data = { ...version, itemCount: items.length, items: pack(items), gold: gold && pack(gold) };
  await client.goldVersion.createMany({ data, skipDuplicates: true });
}
