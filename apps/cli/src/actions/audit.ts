import { hardItems } from "@stancebench/core/analysis/hard-items";
import { findOverlap } from "@stancebench/core/analysis/overlap";
import { UsageError } from "@stancebench/core/errors";
import { describeHardItems, describeOverlap } from "../terminal/analysis";
import { printResult } from "../terminal/print";
import type { ScoringOptions } from "./score-file";
import { loadTexts, scoreFiles } from "./score-files";

export async function audit(
  paths: string[],
  options: ScoringOptions & { items: number; json?: boolean },
): Promise<void> {
  if (options.split === "train") throw new UsageError("Name a split to set against training: --split dev or test.");
  const files = await scoreFiles(paths, options);
  if (!files) return;
  const items = await loadTexts(options);
  const overlap = findOverlap(await loadTexts({ ...options, split: "train" }), items, options.items);
  const hard = (files[0]?.task.subtasks ?? []).flatMap((subtask) => {
    const entered = files.flatMap(({ predictions }) => predictions[subtask.id] ?? []);
    const found = hardItems(subtask, files[0]!.gold.subtasks[subtask.id]!, entered, options.items);
    return entered.length > 0 ? [[subtask.id, found] as const] : [];
  });
  printResult({ overlap, hardItems: Object.fromEntries(hard) }, options.json, () =>
    [describeOverlap(overlap), ...hard.map(([subtask, found]) => describeHardItems(subtask, found, items))].join(
      "\n\n",
    ),
  );
}
