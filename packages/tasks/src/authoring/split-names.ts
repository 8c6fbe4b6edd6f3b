import type { SplitName } from "./choices";

/** The split that a usual name stands for. */
export function splitNamed(name: string): SplitName | undefined {
  const word = name.trim().toLowerCase();
  if (/^train(ing)?$/.test(word)) return "train";
  if (/^(dev|devel|development|val|valid|validation)$/.test(word)) return "dev";
  return /^test(ing)?$/.test(word) ? "test" : undefined;
}
