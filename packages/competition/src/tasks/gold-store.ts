import type { Gold } from "@stancebench/core/gold";
import type { LabelledItem } from "@stancebench/core/item";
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

export function storedItems(id: string): Promise<LabelledItem[]> {
  return items(id, async () => {
    const version = await db().goldVersion.findUniqueOrThrow({ where: { id }, select: { items: true } });
    return unpack(version.items);
  });
}
