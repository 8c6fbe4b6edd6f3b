import * as z from "zod";
import { Failure } from "./errors";
import type { Item } from "./item";
import type { Subtask, Task } from "./task";
import { listed } from "./wording";

/** A fault in a submitted model or in what was said of it. Trying again cannot help, and its sender may read it. */
export class BadModel extends Failure {
  override name = "BadModel";
}

export interface ModelLimits {
  /** Of the files that are read, once unpacked. */
  bytes: number;
  parameters: number;
}

/** Room for RoBERTa-large in float32. */
export const MODEL_LIMITS: ModelLimits = { bytes: 2 * 2 ** 30, parameters: 400e6 };

const template = z.string().max(1000);

/** How a sequence classifier is put to work on a task. */
export const modelSpecSchema = z.strictObject({
  /** Needed if the task has several. */
  subtask: z.string().max(64).optional(),
  /** The first text: `{text}` by default. */
  text: template.optional(),
  /** The second: `{claim}` by default, if the items have one. Empty for none. */
  pair: template.optional(),
  /** From the model's labels, or their numbers, to the task's. Labels that are left out are matched by name. */
  labelMap: z.record(z.string().max(200), z.string().max(200)).optional(),
  /** In tokens. By default, as many as the model reads. */
  maxLength: z.int().min(8).optional(),
});

export type ModelSpec = z.infer<typeof modelSpecSchema>;

export const PLACEHOLDER: RegExp = /\{([^{}]*)\}/g;

/** The task's own spelling of a label or of one of its aliases, in any case. */
export function taskLabelOf({ labels, aliases }: Subtask, name: string): string | undefined {
  const spellings = [...labels.map((label) => [label, label] as const), ...Object.entries(aliases)];
  const folded = name.trim().toLowerCase();
  const exact = spellings.find(([spelling]) => spelling === name);
  return (exact ?? spellings.find(([spelling]) => spelling.toLowerCase() === folded))?.[1];
}

function chooseSubtask({ id, subtasks }: Task, wanted?: string): Subtask {
  const subtask = wanted || subtasks.length > 1 ? subtasks.find((each) => each.id === wanted) : subtasks[0];
  if (subtask) return subtask;
  const choices = listed(
    subtasks.map((each) => each.id),
    "or",
  );
  throw new BadModel(
    wanted ? `${id} has no subtask "${wanted}". Choose ${choices}.` : `Say which subtask the model is for: ${choices}.`,
  );
}

export interface CheckedSpec {
  subtask: Subtask;
  /** One template, or the two of a pair. */
  templates: string[];
}

export function fieldsOf(items: readonly Pick<Item, "fields">[]): string[] {
  return [...new Set(items.flatMap(({ fields }) => Object.keys(fields)))];
}

/** Checks all that needs no model, and fills in the defaults. `fields` are the names of the items' fields. */
export function checkModelSpec(task: Task, spec: ModelSpec, fields: readonly string[]): CheckedSpec {
  const subtask = chooseSubtask(task, spec.subtask);
  const templates = [spec.text || "{text}", spec.pair ?? (fields.includes("claim") ? "{claim}" : "")].filter(Boolean);
  const known = [...new Set(["text", ...fields, ...(fields.includes("thread") ? ["source", "parent"] : [])])];
  const choices = listed(
    known.map((name) => `{${name}}`),
    "or",
  );
  const used = templates.flatMap((each) => [...each.matchAll(PLACEHOLDER)].map(([, name]) => name!));
  const unknown = used.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new BadModel(`The items of ${task.id} have no {${unknown}}. Use ${choices}.`);
  if (used.length === 0) throw new BadModel(`The model would read the same words for every item. Use ${choices}.`);
  const bare = templates.find((each) => known.includes(each.trim()));
  if (bare) throw new BadModel(`Write {${bare.trim()}}, with braces, to give the model that field.`);
  const stray = Object.values(spec.labelMap ?? {}).find((label) => !taskLabelOf(subtask, label));
  if (stray !== undefined) {
    throw new BadModel(`The label map gives "${stray}", but ${subtask.id} has ${listed(subtask.labels)}.`);
  }
  return { subtask, templates };
}
