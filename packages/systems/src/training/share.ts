import type { LabelledItem } from "@stancebench/core/item";
import { Random } from "@stancebench/core/random";

/** A fixed sample of the items, in whole threads and in their own order. */
export function shareOf(items: readonly LabelledItem[], share: number): LabelledItem[] {
  const unitOf = ({ id, fields }: LabelledItem): string => fields.thread ?? id;
  const units = new Random(0).shuffled([...new Set(items.map(unitOf))]);
  const kept = new Set(units.slice(0, Math.ceil(units.length * share)));
  return items.filter((item) => kept.has(unitOf(item)));
}
