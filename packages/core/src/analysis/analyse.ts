import type { SubtaskGold } from "../gold";
import { countItems, sumCounts } from "../metrics/counts";
import type { SubtaskPredictions } from "../predictions";
import { detailsOf } from "../score";
import type { Subtask, Task } from "../task";
import type { SubtaskAnalysis } from "./models";
import { classNotices } from "./notices";
import { measureReliability } from "./reliability";
import { scoreSlices } from "./slices";

/** Where one system fails on one subtask. Every part of it can give away gold labels. */
export function analyseSubtask(
  task: Task,
  subtask: Subtask,
  gold: SubtaskGold,
  predictions: SubtaskPredictions,
): SubtaskAnalysis {
  const details = detailsOf(subtask, sumCounts(countItems(subtask, gold, predictions)));
  return {
    ...details,
    notices: classNotices(details),
    slicings: scoreSlices(task, subtask, gold, predictions),
    reliability: measureReliability(subtask, gold, predictions),
  };
}
