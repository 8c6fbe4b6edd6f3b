import { isDeepStrictEqual } from "node:util";
import { digestOf } from "@stancebench/tasks/cache";
import { settingsFor } from "./config";
import { type BenchPlan, DEFAULT_SEED, type RunPlan } from "./plan";

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function onlySubtask({ task }: BenchPlan, { system, subtasks }: RunPlan): string | undefined {
  return subtasks.length < system.subtasksOf(task).length ? subtasks[0]!.id : undefined;
}

/** The command that makes just this run. */
export function commandOf(plan: BenchPlan, run: RunPlan): string {
  const { system, preset, variant, seed, config } = run;
  const subtask = onlySubtask(plan, run);
  const words = [
    ["stancebench", "bench", "--system", system.name, "--task", plan.taskArgument],
    subtask ? ["--subtask", subtask] : [],
    ["--preset", preset],
    variant ? ["--variant", variant] : [],
    ["--seed", String(seed)],
    settingsFor(system, run, config).flatMap((setting) => ["--set", setting]),
  ];
  return words.flat().map(shellWord).join(" ");
}

/** A run's name on a board, such as `tfidf` or `zhegu-cpu-seed2`: whatever sets it apart from the system's other runs. */
export function nameOf(plan: BenchPlan, run: RunPlan): string {
  const { system, preset, variant, seed, config } = run;
  const settings = settingsFor(system, run, config);
  const hasSizes = Object.values(system.presets).some((other) => !isDeepStrictEqual(other, system.presets[preset]));
  const parts = [
    system.name,
    variant,
    hasSizes && preset,
    onlySubtask(plan, run),
    settings.length > 0 && digestOf(settings).slice(0, 6),
    seed !== DEFAULT_SEED && `seed${seed}`,
  ];
  return parts.filter(Boolean).join("-");
}
