import { BadModel, type ModelSpec, taskLabelOf } from "@stancebench/core/model-spec";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";

const SHOWN = 8;

function quoted(names: readonly string[]): string {
  const shown = names.slice(0, SHOWN).map((name) => JSON.stringify(name.slice(0, 40)));
  return listed(names.length > SHOWN ? [...shown, "more"] : shown);
}

/** The task's label for each of the model's outputs. A name such as LABEL_0 is never guessed at. */
export function mapLabels(names: readonly string[], subtask: Subtask, labelMap: ModelSpec["labelMap"] = {}): string[] {
  const given = new Map<number, string>();
  for (const [key, target] of Object.entries(labelMap)) {
    const output = names.includes(key) ? names.indexOf(key) : /^\d+$/.test(key) ? Number(key) : -1;
    if (names[output] === undefined) {
      throw new BadModel(`The label map names "${key}", but the model's labels are ${quoted(names)}.`);
    }
    if ((given.get(output) ?? target) !== target) throw new BadModel(`The label map gives "${key}" two meanings.`);
    given.set(output, target);
  }
  const labels = names.map((name, output) => taskLabelOf(subtask, given.get(output) ?? name));
  const unknown = names.filter((_, output) => labels[output] === undefined);
  if (unknown.length === 0) return labels as string[];
  const example = subtask.labels.slice(0, names.length).map((label, output) => `${output}=${label}`);
  throw new BadModel(
    `The model answers ${quoted(unknown)}, but ${subtask.id} has ${listed(subtask.labels)}. Give a label map, in the form ${example.join(",")}.`,
  );
}
