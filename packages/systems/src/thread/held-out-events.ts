import type { LabelledItem } from "@stancebench/core/item";
import type { Subtask, Task } from "@stancebench/core/task";
import { asScored } from "../conversations/verdict";
import { devScorer } from "../training/dev-score";
import type { DevScores } from "../training/stage";
import type { VeracitySettings } from "./config";
import type { ThreadFeatures } from "./features";
import { eventOf } from "./reply-words";
import { trainVeracity, verdicts } from "./veracity";

const MOST_FOLDS = 10;

/**
 * Scores each thread by a model that saw none of its event. Dev alone is too small to choose settings by, and it shares
 * events with train, as test does not. Needs two events.
 */
export function heldOutScores(
  task: Task,
  subtask: Subtask,
  all: readonly ThreadFeatures<LabelledItem>[],
  settings: VeracitySettings,
): DevScores | undefined {
  const threads = all.filter(({ source }) => source.labels[subtask.id] !== undefined);
  const folds = new Map([...new Set(threads.map(eventOf))].map((event, at) => [event, at % MOST_FOLDS]));
  if (folds.size < 2) return undefined;
  const answers = [...new Set(folds.values())].flatMap((fold) => {
    const isHeldOut = (thread: ThreadFeatures<LabelledItem>): boolean => folds.get(eventOf(thread)) === fold;
    const model = trainVeracity(subtask, { train: threads.filter((each) => !isHeldOut(each)), dev: [] }, settings);
    return verdicts(model, subtask, threads.filter(isHeldOut));
  });
  const sources = threads.map(({ source }) => source);
  return devScorer(task, subtask, sources)(asScored(answers, subtask));
}
