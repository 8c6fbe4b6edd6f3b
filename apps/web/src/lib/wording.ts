import { formatCount } from "@stancebench/core/wording";
import type { ReadOptions } from "@stancebench/formats/options";

export function describeBytes(bytes: number): string {
  return `${formatCount(Math.ceil(bytes / 1024))} KiB`;
}

export function pairsOf(record: Record<string, string> = {}): string[] {
  return Object.entries(record).map(([key, value]) => `${key}=${value}`);
}

/** Empty where the file was read as it is. */
export function describeOptions({ subtask, columns, labelMap }: ReadOptions): string {
  const parts = { subtask, columns: pairsOf(columns).join(", "), "label map": pairsOf(labelMap).join(", ") };
  return Object.entries(parts)
    .flatMap(([name, value]) => (value ? `${name} ${value}` : []))
    .join("; ");
}
