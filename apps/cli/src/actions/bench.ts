import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { curvesPlot } from "@stancebench/reports/plots/curves";
import { readSettings } from "@stancebench/settings/settings";
import { findSystem, SYSTEMS } from "@stancebench/systems/catalogue";
import { runBench } from "@stancebench/systems/harness/bench";
import { defaultPreset } from "@stancebench/systems/harness/default-preset";
import { keepAsReference, withoutPaths } from "@stancebench/systems/harness/keep-reference";
import { nameOf } from "@stancebench/systems/harness/naming";
import { type BenchPlan, type BenchRequest, planBench } from "@stancebench/systems/harness/plan";
import type { FinishedRun } from "@stancebench/systems/harness/run";
import { summarise } from "@stancebench/systems/harness/summary";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { describeRuns, describeSettings, describeSystems } from "../terminal/bench";
import { interruptible } from "../terminal/interrupt";
import { print, printJson, printResult } from "../terminal/print";
import { terminalProgress as progress } from "../terminal/progress";

interface BenchOptions extends BenchRequest {
  system?: string;
  submit?: boolean;
  keep?: boolean;
  name?: string;
  list?: boolean;
  json?: boolean;
}

function listSystems({ system, json }: BenchOptions): void {
  const chosen = system ? [findSystem(system)] : SYSTEMS;
  const systems = chosen.map(({ name, summary, defaultTask, presets, variants, ablation }) => {
    return { name, summary, defaultTask, presets, variants, ablation };
  });
  printResult({ systems }, json, () => (system ? describeSettings(chosen[0]!) : describeSystems(chosen)));
}

async function submitRun({ task }: BenchPlan, run: FinishedRun, name: string): Promise<string[]> {
  const { submitReferences } = await import("@stancebench/competition/submissions/reference");
  const record = withoutPaths(run.record);
  const references = record.reports.map(async ({ split, predictions }) => {
    const file = { name: basename(predictions), bytes: await readFile(join(run.folder, predictions)) };
    return { task: task.id, split, name, note: record.command, file, run: record };
  });
  return (await submitReferences(await Promise.all(references), progress)).map(({ url }) => url);
}

async function plotCurves({ folder, record: { system, task, curve } }: FinishedRun): Promise<void> {
  if (curve.length === 0) return;
  await writeAtomically(
    join(folder, "curves.svg"),
    curvesPlot({ title: `Learning curves of ${system} on ${task}`, curve }),
  );
}

export async function bench(options: BenchOptions): Promise<void> {
  if (options.list) return listSystems(options);
  if (!options.system) {
    const names = SYSTEMS.map(({ name }) => name);
    throw new UsageError(`Name a system with --system: ${listed(names, "or")}.`);
  }
  const plan = await planBench(
    findSystem(options.system),
    { ...options, preset: options.preset ?? defaultPreset(progress) },
    { progress },
  );
  const finished = await interruptible((signal) => runBench(plan, { cache: readSettings().cache, progress, signal }));
  await Promise.all(finished.map(plotCurves));
  const summary = summarise(plan.task, finished);
  if (!options.json) print(describeRuns(finished, summary));

  const submitted: string[] = [];
  for (const run of finished) {
    const given = options.name && (finished.length > 1 ? `${options.name}-seed${run.plan.seed}` : options.name);
    const name = given ?? nameOf(plan, run.plan);
    if (options.keep) progress.note(`Kept in ${await keepAsReference(plan.task, run, name)}`);
    if (options.submit) submitted.push(...(await submitRun(plan, run, name)));
  }
  for (const url of submitted) progress.note(`On the board: ${url}`);

  const runs = finished.flatMap(({ plan: { row }, folder, record: { system, preset, seed, notes, reports } }) =>
    reports.map((report) => {
      return { ...report, predictions: join(folder, report.predictions), system, preset, seed, row, notes, folder };
    }),
  );
  if (options.json) printJson({ runs, summary, submitted });
}
