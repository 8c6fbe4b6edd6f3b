import { resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { buildGold, type Gold } from "@stancebench/core/gold";
import { type LabelledItem, withoutLabels } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import { digestOf, type LoadOptions } from "@stancebench/tasks/cache";
import { findTask } from "@stancebench/tasks/catalogue";
import type { TaskDefinition } from "@stancebench/tasks/definition";
import { loadItems } from "@stancebench/tasks/items";
import { type ConfigChoice, resolveConfig } from "./config";
import type { AblationRow, PaperScore, Preset, SystemEntry } from "./system";

export const DEFAULT_SEED = 1;

export interface BenchRequest extends ConfigChoice {
  /** An id or a folder. The system's own task by default. */
  task?: string;
  subtask?: string;
  seed?: number;
  /** How many seeds to run, counting up from `seed`. */
  seeds?: number;
  ablation?: boolean;
  /** Leaves test unscored, for tuning. An ablation always does. */
  devOnly?: boolean;
  /** Discards what these runs' folders hold. */
  fresh?: boolean;
  out?: string;
}

export interface RunPlan {
  system: SystemEntry;
  subtasks: Subtask[];
  preset: Preset;
  variant?: string;
  config: unknown;
  seed: number;
  /** The ablation row that this run stands for. */
  row?: string;
  paper: PaperScore[];
}

export interface BenchPlan {
  task: TaskDefinition;
  /** The task as it was asked for. */
  taskArgument: string;
  items: Record<"train" | "dev" | "test", LabelledItem[]>;
  /** Of all that a system is given. */
  dataDigest: string;
  /** Of the splits to be scored. */
  golds: Partial<Record<"dev" | "test", Gold>>;
  runs: RunPlan[];
  fresh: boolean;
  out?: string;
}

function chooseSubtasks(system: SystemEntry, task: TaskDefinition, wanted?: string): Subtask[] {
  const possible = system.subtasksOf(task);
  if (possible.length === 0)
    throw new UsageError(`${system.name} cannot run on ${task.id}. Try ${system.defaultTask}.`);
  const chosen = possible.filter(({ id }) => id === (wanted ?? id));
  if (chosen.length > 0) return chosen;
  const ids = possible.map(({ id }) => id);
  throw new UsageError(`${system.name} has no subtask "${wanted}" on ${task.id}. Choose ${listed(ids, "or")}.`);
}

function planRuns(system: SystemEntry, task: TaskDefinition, request: BenchRequest): RunPlan[] {
  const { preset, variant, seed = DEFAULT_SEED, seeds = 1 } = request;
  const chosen = chooseSubtasks(system, task, request.subtask);
  const rows: Partial<AblationRow<unknown>>[] = request.ablation ? (system.ablation ?? []) : [{ paper: system.paper }];
  const runs = rows.flatMap(({ name, changes, subtasks: only, paper = [] }) => {
    const subtasks = chosen.filter(({ id }) => only?.includes(id) ?? true);
    const run = {
      system,
      subtasks,
      preset,
      variant,
      config: resolveConfig(system, request, changes),
      row: name,
      paper,
    };
    return subtasks.length === 0 ? [] : Array.from({ length: seeds }, (_, at) => ({ ...run, seed: seed + at }));
  });
  if (runs.length === 0)
    throw new UsageError(`${system.name} has no ablation for ${listed(chosen.map(({ id }) => id))}.`);
  return runs;
}

/** Checks the whole request, and only then asks for the data. */
export async function planOnData(
  system: SystemEntry,
  request: BenchRequest,
  task: TaskDefinition,
  itemsOf: (split: keyof BenchPlan["items"]) => Promise<LabelledItem[]>,
): Promise<BenchPlan> {
  const runs = planRuns(system, task, request);
  if (!["train", "dev", "test"].every((split) => task.splits.includes(split))) {
    throw new UsageError(
      `A bench run needs the splits train, dev and test, but ${task.id} has ${listed(task.splits)}.`,
    );
  }
  const train = await itemsOf("train");
  const dev = await itemsOf("dev");
  const test = await itemsOf("test");
  for (const { id } of new Set(runs.flatMap(({ subtasks }) => subtasks))) {
    if (!train.some(({ labels }) => labels[id]))
      throw new UsageError(`No training item of ${task.id} has a ${id} label.`);
  }
  const shapes = task.subtasks.map(({ id, labels, unit, groupBy, confidence }) => [
    id,
    labels,
    unit,
    groupBy,
    confidence,
  ]);
  return {
    task,
    taskArgument: request.task ?? task.id,
    items: { train, dev, test },
    dataDigest: digestOf([shapes, train, dev, test.map(withoutLabels)]),
    golds: {
      dev: buildGold(task, "dev", dev),
      test: request.devOnly || request.ablation ? undefined : buildGold(task, "test", test),
    },
    runs,
    fresh: request.fresh ?? false,
    out: request.out && resolve(request.out),
  };
}

export async function planBench(system: SystemEntry, request: BenchRequest, options: LoadOptions): Promise<BenchPlan> {
  const task = findTask(request.task ?? system.defaultTask);
  return planOnData(system, request, task, (split) => loadItems(task, split, options));
}
