import type { Gold } from "@stancebench/core/gold";
import type { LabelledItem, Part } from "@stancebench/core/item";
import { narrowToPart } from "@stancebench/core/parts";
import { db } from "@stancebench/db/client";
import { memo } from "../memo";
import { unpack } from "../packing";

const golds = memo<Gold>(32);
const items = memo<LabelledItem[]>(16);

export function storedGold(id: string): Promise<Gold> {
  return golds(id, async () => {
    const version = await db().goldVersion.findUniqueOrThrow({ where: { id }, select: { gold: true } });
    return unpack(version.gold!);
  });
}

/** The gold that a phase's part is scored against. */
export function goldOfPart({ goldId, part }: { goldId: string; part?: Part }): Promise<Gold> {
  if (!part) return storedGold(goldId);
  return golds(`${goldId} ${part}`, async () => narrowToPart(await storedGold(goldId), {}, part).gold);
}

export function storedItems(id: string): Promise<LabelledItem[]> {
  return items(id, async () => {
    const version = await db().goldVersion.findUniqueOrThrow({ where: { id }, select: { items: true } });
    return unpack(version.items);
  });
}
