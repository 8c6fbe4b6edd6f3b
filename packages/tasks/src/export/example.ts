import { type Item, isAskedIn, type LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import { Random } from "@stancebench/core/random";
import type { Subtask, Task } from "@stancebench/core/task";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { writePredictions } from "@stancebench/formats/write-predictions";

/** Seeded random guesses in the task's official format. They depend on no label, so they give nothing away. */
export function exampleSubmission(task: Task, items: readonly (Item | LabelledItem)[]): NamedBytes {
  const random = new Random(1);
  function guesses(subtask: Subtask): Answer[] {
    return items
      .filter((item) => isAskedIn(subtask, item))
      .map(({ id }) => ({ id, label: random.pick(subtask.labels), confidence: (50 + random.below(51)) / 100 }));
  }
  const answers = Object.fromEntries(task.subtasks.map((subtask) => [subtask.id, guesses(subtask)]));
  return writePredictions(task, items, answers);
}
