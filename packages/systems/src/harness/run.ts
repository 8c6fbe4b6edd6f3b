import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { withoutLabels } from "@stancebench/core/item";
import type { Answers } from "@stancebench/core/predictions";
import type { Progress } from "@stancebench/core/progress";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { scoreUpload } from "@stancebench/formats/score-upload";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { VERSION } from "@stancebench/settings/installation";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { plainTask } from "@stancebench/tasks/definition";
import {
  RUN_FORMAT_VERSION,
  RUN_RECORD_FILE,
  type RunIdentity,
  type RunRecord,
  runFactsSchema,
} from "@stancebench/tasks/run-record";
import * as z from "zod";
import { describeHardware, startMeter } from "./machine";
import { commandOf } from "./naming";
import type { BenchPlan, RunPlan } from "./plan";
import { readOrAdvise } from "./read-or-advise";
import { CHECKSUMS_FILE, modelFilesIn, recordChecksums, requireIntact } from "./run-checksums";
import { chooseFolder, OUTPUT_FILE, RunFolder, type Spent } from "./run-folder";
import { RUN_TASK_FILE, saveRunTask } from "./run-task";
import type { SystemEntry, SystemOutput } from "./system";

const SAVE_SPENT_EVERY_MS = 30_000;

const answerSchema = z.object({ id: z.string(), label: z.string(), confidence: z.number().optional() });
const answersSchema = z.record(z.string(), z.array(answerSchema));
const outputSchema = z.object({ dev: answersSchema, test: answersSchema, facts: runFactsSchema });

type Output = z.infer<typeof outputSchema>;

export interface RunContext {
  plan: BenchPlan;
  /** Stancebench's cache folder. */
  cache: string;
  progress: Progress;
  signal: AbortSignal;
  /** The folders that this bench has run in, so that `fresh` empties each just once. */
  visited: Set<string>;
}

export interface FinishedRun {
  plan: RunPlan;
  folder: string;
  record: RunRecord;
  output: Output;
}

export function identityOf({ task, dataDigest }: BenchPlan, run: RunPlan): RunIdentity {
  const { system, subtasks, preset, seed, config } = run;
  return {
    system: system.name,
    task: task.id,
    subtasks: subtasks.map(({ id }) => id),
    preset,
    seed,
    config,
    data: dataDigest,
  };
}

/** The answers to just the subtasks that were asked for. */
function entered({ system, subtasks }: RunPlan, answers: Answers): Answers {
  const absent = subtasks.find(({ id }) => !answers[id]);
  if (absent) throw new Failure(`${system.name} gave no answers for the subtask ${absent.id}.`);
  return Object.fromEntries(subtasks.map(({ id }) => [id, answers[id]!]));
}

async function runSystem(context: RunContext, run: RunPlan, folder: RunFolder): Promise<Output> {
  const { plan, progress, signal } = context;
  const { system, subtasks, config, preset, seed } = run;
  const start = await system.load();
  const meter = startMeter(folder.spent);
  const parts: Spent[] = [];

  async function runPart<Config>(
    part: SystemEntry<Config>,
    partConfig: Config,
  ): Promise<SystemOutput & { folder: string }> {
    const config = part.configSchema.parse(partConfig);
    const partRun = {
      system: part as SystemEntry,
      subtasks: part.subtasksOf(plan.task),
      preset,
      seed,
      config,
      paper: [],
    };
    const path = chooseFolder(identityOf(plan, partRun), plan.out && join(folder.path, "parts"), false);
    const waited = startMeter({ seconds: 0, cpuSeconds: 0, peakMemoryMiB: 0 });
    const { dev, test, facts } = (await executeRun(context, partRun, path)).output;
    // A part counts with its whole cost, also where an earlier command paid it.
    const { seconds, cpuSeconds } = waited();
    parts.push({ ...facts, seconds: facts.seconds - seconds, cpuSeconds: facts.cpuSeconds - cpuSeconds });
    return { folder: path, dev, test, notes: facts.notes, curve: facts.curve, versions: facts.versions };
  }

  // A failed save costs only the record of time spent; a full disk will stop the system's own writes.
  const saveSpent = (): Promise<void> => folder.saveSpent(meter()).catch(() => {});
  const saving = setInterval(saveSpent, SAVE_SPENT_EVERY_MS);
  try {
    const { train, dev, test } = plan.items;
    const {
      notes = [],
      curve = [],
      versions,
      ...answers
    } = await start({
      task: plainTask(plan.task),
      subtasks,
      train,
      dev,
      test: test.map(withoutLabels),
      config,
      preset,
      seed,
      folder: folder.path,
      cache: join(context.cache, "systems"),
      progress,
      signal,
      runPart,
    });
    const costs = [meter(), ...parts];
    const total = (key: keyof Spent): number => Number(costs.reduce((sum, cost) => sum + cost[key], 0).toFixed(2));
    const facts = {
      versions: { stancebench: VERSION, node: process.versions.node, ...versions },
      hardware: describeHardware(),
      finishedAt: new Date().toISOString(),
      seconds: total("seconds"),
      cpuSeconds: total("cpuSeconds"),
      peakMemoryMiB: Math.max(...costs.map((cost) => cost.peakMemoryMiB)),
      notes,
      // JSON has no NaN or Infinity, and a record that cannot be read back would lose the run.
      curve: curve.filter(({ values }) => Object.values(values).every(Number.isFinite)),
    };
    return { dev: entered(run, answers.dev), test: entered(run, answers.test), facts };
  } finally {
    clearInterval(saving);
    await saveSpent();
  }
}

async function readOutput(folder: string): Promise<Output> {
  const fix = "Delete it and repeat the command, which trains no finished stage again.";
  await requireIntact(folder, (file) => file === OUTPUT_FILE, fix);
  return readOrAdvise(join(folder, OUTPUT_FILE), outputSchema, fix);
}

/** Writes the answers as an official file, and scores that file like any upload. */
async function scoreSplit(
  { task, items, golds }: BenchPlan,
  split: "dev" | "test",
  answers: Answers,
  folder: string,
): Promise<RunRecord["reports"]> {
  const gold = golds[split];
  if (!gold) return [];
  const file = writePredictions(task, items[split], answers);
  const predictions = `${split}/${file.name}`;
  await writeAtomically(join(folder, predictions), file.bytes);
  if (Object.keys(answers).every((subtask) => gold.subtasks[subtask]!.ids.length === 0)) return [];
  const scored = await scoreUpload({ task, gold, files: [file], limits: LOCAL_LIMITS });
  if ("report" in scored) return [{ ...scored.report, predictions }];
  const problems = scored.problems.map(({ message }) => `  ${message}`);
  throw new Failure([`The system's ${join(folder, predictions)} was refused:`, ...problems].join("\n"));
}

/** Starts, resumes or reuses the run in `path`, and scores it. */
export async function executeRun(context: RunContext, run: RunPlan, path: string): Promise<FinishedRun> {
  const { plan, progress, signal, visited } = context;
  signal.throwIfAborted();
  const identity = identityOf(plan, run);
  const folder = await RunFolder.open(path, identity, plan.fresh && !visited.has(path));
  visited.add(path);
  try {
    const finished = existsSync(join(path, OUTPUT_FILE));
    const what = [run.system.name, run.row, `seed ${run.seed}`].filter(Boolean).join(", ");
    if (finished) progress.note(`${what}: finished before in ${path}. Add --fresh to run it again.`);
    else progress.note(`${what}: ${folder.resumed ? "resuming" : "starting"} on ${plan.task.id} in ${path}`);
    if (!finished) rmSync(join(path, CHECKSUMS_FILE), { force: true });
    const output = finished ? await readOutput(path) : await runSystem(context, run, folder);
    const reports = [];
    for (const split of ["dev", "test"] as const) reports.push(...(await scoreSplit(plan, split, output[split], path)));
    const record: RunRecord = {
      formatVersion: RUN_FORMAT_VERSION,
      ...identity,
      variant: run.variant,
      command: commandOf(plan, run),
      ...output.facts,
      reports,
    };
    await saveRunTask(path, plainTask(plan.task), plan.items.train);
    const written = [RUN_TASK_FILE];
    if (!finished) {
      await folder.writeJson(OUTPUT_FILE, output);
      written.push(OUTPUT_FILE, ...modelFilesIn(path));
    }
    const wouldDropTest = finished && !plan.golds.test && existsSync(join(path, RUN_RECORD_FILE));
    if (!wouldDropTest) {
      await folder.writeJson(RUN_RECORD_FILE, record, 2);
      written.push(RUN_RECORD_FILE);
    }
    await recordChecksums(path, written);
    return { plan: run, folder: path, record, output };
  } finally {
    folder.close();
  }
}
