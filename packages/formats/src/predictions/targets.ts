import { listed } from "@stancebench/core/wording";
import type { ReadOptions } from "../options";
import { quoted, Refused } from "../refused";
import type { Expectation } from "./expectation";
import { labelReader } from "./labels";
import type { Target } from "./source";

/** Every subtask with its label reader, and those among them that the options let the file enter. */
export function targetsOf(
  expectations: readonly Expectation[],
  { subtask, columns, labelMap = {} }: ReadOptions,
): { all: Target[]; open: Target[] } {
  const ids = expectations.map((expectation) => expectation.subtask.id);
  for (const id of [subtask, ...Object.keys(columns ?? {})]) {
    if (id !== undefined && !ids.includes(id))
      throw new Refused("bad-option", `There is no subtask ${quoted(id)}. Choose ${listed(ids, "or")}.`);
  }
  const all = expectations.map((expectation) => ({
    ...expectation,
    readLabel: labelReader(expectation.subtask, labelMap),
  }));
  const open = all.filter(({ subtask: { id } }) => (subtask ?? id) === id && (!columns || Object.hasOwn(columns, id)));
  if (open.length === 0)
    throw new Refused("bad-option", `The column choice is for another subtask than ${subtask}. Drop one of the two.`);
  const plainReaders = all.map((target) => labelReader(target.subtask));
  for (const label of Object.values(labelMap)) {
    if (plainReaders.some((read) => read(label) >= 0)) continue;
    const labels = listed(open.flatMap((target) => target.subtask.labels).slice(0, 20));
    throw new Refused(
      "bad-option",
      `The label map gives ${quoted(label)}, which is not a label. The labels are ${labels}.`,
    );
  }
  return { all, open };
}
