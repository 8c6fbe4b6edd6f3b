import type { LabelledItem } from "@stancebench/core/item";

/** By their paths in a mirror. */
export type Files = Map<string, Uint8Array>;
export type Splits = Record<string, LabelledItem[]>;

export function bytesOf(files: Files, name: string): Uint8Array {
  const bytes = files.get(name);
  if (!bytes) throw new Error(`${name} is missing`);
  return bytes;
}

export function textOf(files: Files, name: string): string {
  return new TextDecoder().decode(bytesOf(files, name));
}

export function linesOf(files: Files, name: string): string[] {
  return textOf(files, name)
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);
}
