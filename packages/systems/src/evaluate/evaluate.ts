import { existsSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { Failure, UsageError } from "@stancebench/core/errors";
import { buildGold } from "@stancebench/core/gold";
import { type Item, withoutLabels } from "@stancebench/core/item";
import { checkModelSpec, fieldsOf, type ModelSpec, taskLabelOf } from "@stancebench/core/model-spec";
import type { Answers } from "@stancebench/core/predictions";
import type { Progress } from "@stancebench/core/progress";
import type { Report } from "@stancebench/core/report";
import type { Task } from "@stancebench/core/task";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { scoreUpload } from "@stancebench/formats/score-upload";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { runtime } from "@stancebench/nn/runtime/runtime";
import { readSettings } from "@stancebench/settings/settings";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";
import { RUN_RECORD_FILE } from "@stancebench/tasks/run-record";
import { openSavedRun } from "../predict/saved-run";
import { predictWithModel } from "./predict";
import type { ModelSource } from "./source";

/** On a user's own machine, only its memory sets a limit. */
const NO_LIMITS = { bytes: Infinity, parameters: Infinity };

export interface Evaluation {
  report: Report;
  file: NamedBytes;
  device: string;
}

interface Job {
  model: string;
  task: Task;
  spec: ModelSpec;
  items: Item[];
}

type Listener = { progress: Progress; signal: AbortSignal };

/** With any system that saves a model, on each of the run's subtasks that the task has too. */
async function answersOfRun({ model, task, spec, items }: Job, listener: Listener): Promise<Answers> {
  const { subtask: wanted, ...others } = spec;
  if (Object.values(others).some((value) => value !== undefined)) {
    throw new UsageError("A bench run knows its own texts and labels. Leave out all options for them but --subtask.");
  }
  const { record, task: trained, predict } = await openSavedRun(model);
  const subtasks = trained.subtasks.filter(
    ({ id, labels, unit }) =>
      record.subtasks.includes(id) &&
      id === (wanted ?? id) &&
      task.subtasks.some((own) => own.id === id && own.unit === unit && labels.every((each) => taskLabelOf(own, each))),
  );
  if (subtasks.length === 0) {
    throw new UsageError(
      `This run of ${trained.id} has no model with the labels of ${wanted ?? "a subtask"} in ${task.id}.`,
    );
  }
  const answers = await predict({ subtasks, items, ...listener });
  return Object.fromEntries(subtasks.map(({ id }) => [id, answers[id]!]));
}

function sourceOf(model: string): ModelSource {
  const stats = statSync(model, { throwIfNoEntry: false });
  if (stats) return stats.isDirectory() ? { folder: model } : { archive: model };
  if (/^[./~]|\.(zip|tar|tgz|gz)$/.test(model)) throw new UsageError(`There is no file or folder ${model}.`);
  return { hubName: model };
}

async function answersOfModel({ model, task, spec, items }: Job, listener: Listener): Promise<Answers> {
  try {
    checkModelSpec(task, spec, fieldsOf(items));
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  const source = sourceOf(model);
  // Not the temporary folder, which is often too small for a model.
  const parent = join(readSettings().cache, "unpacked");
  await mkdir(parent, { recursive: true });
  const scratch = await mkdtemp(join(parent, "model-"));
  try {
    return (await predictWithModel({ source, spec, task, items, scratch, limits: NO_LIMITS }, listener)).answers;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** Labels a split with a model folder, an archive, a hub model or a bench run, and scores the file like any upload. */
export async function evaluateModel(
  model: string,
  request: { task: string; split: string; spec: ModelSpec },
  listener: Listener,
): Promise<Evaluation> {
  const task = findTask(request.task);
  const labelled = await loadItems(task, request.split, listener);
  const gold = buildGold(task, request.split, labelled);
  const job = { model, task, spec: request.spec, items: labelled.map(withoutLabels) };
  const answer = existsSync(join(model, RUN_RECORD_FILE)) ? answersOfRun : answersOfModel;
  const file = writePredictions(task, labelled, await answer(job, listener));
  const scored = await scoreUpload({ task, gold, files: [file], limits: LOCAL_LIMITS });
  if ("report" in scored) return { report: scored.report, file, device: runtime().device };
  throw new Failure(
    ["The model's answers were refused:", ...scored.problems.map(({ message }) => message)].join("\n  "),
  );
}
