import type { LabelledItem } from "@stancebench/core/item";
import type { Answer } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import type { Example } from "../transformer/examples";

/** The test texts that the model is sure enough of, labelled with its own answers. */
export function pseudoLabelled(
  examples: readonly Example[],
  answers: readonly Answer[],
  subtask: Subtask,
  threshold: number,
): Example<LabelledItem>[] {
  return examples.flatMap((example, at) => {
    const { label, confidence = 0 } = answers[at]!;
    return confidence < threshold ? [] : [{ ...example, item: { ...example.item, labels: { [subtask.id]: label } } }];
  });
}
