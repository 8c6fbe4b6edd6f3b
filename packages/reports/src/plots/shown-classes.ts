import type { SubtaskDetails } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";

const MAX_CLASSES = 16;

/** The positions of the classes that a plot has room for, and what to say if that is not all of them. */
export function shownClasses({ classes }: SubtaskDetails): { shown: number[]; cut: string[] } {
  const largest = [...classes.keys()].sort((a, b) => classes[b]!.gold - classes[a]!.gold).slice(0, MAX_CLASSES);
  const cut =
    largest.length < classes.length ? [`The ${MAX_CLASSES} largest of ${formatCount(classes.length)} classes.`] : [];
  return { shown: largest.sort((a, b) => a - b), cut };
}
