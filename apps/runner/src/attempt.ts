import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileStore } from "@stancebench/competition/files/store";
import { fail, requeue, whileHeld } from "@stancebench/competition/jobs/attempts";
import { checkpointFolder, discardSpentFiles } from "@stancebench/competition/jobs/files";
import { handIn, scoreResult } from "@stancebench/competition/jobs/results";
import { db } from "@stancebench/db/client";
import type { Job } from "@stancebench/db/generated/client";
import { log } from "@stancebench/settings/log";
import { FolderMirror, type KeptFile } from "./checkpoints";
import { KEPT_FOLDER, type Outcome } from "./child/protocol";
import { prepareInput } from "./inputs";
import { runInProcess } from "./job-process";
import { repeat } from "./repeat";
import { Reporter } from "./reporter";
import type { RunnerSettings } from "./settings";
import type { Slot } from "./slots";
import { makeWorkFolder, removeWorkFolder } from "./work-folders";

const REPORT_EVERY_MS = 500;
const MIRROR_EVERY_MS = 2_000;

interface Context {
  slot: Slot;
  settings: RunnerSettings;
  /** Aborts when the runner stops. */
  signal: AbortSignal;
}

/** Brings back the job's last checkpoint, and gives the function that saves the next. */
async function resume(job: Job, folder: string, reporter: Reporter): Promise<(signal: AbortSignal) => Promise<void>> {
  const mirror = new FolderMirror(join(folder, KEPT_FOLDER), fileStore(), checkpointFolder(job.id));
  const files = job.checkpoint as unknown as KeptFile[];
  if (files.length > 0) reporter.step("Fetching the last checkpoint");
  if (!(await mirror.restore(files))) reporter.note("The file store has lost the checkpoint, so the run starts again.");
  const commit = async (checkpoint: object[]): Promise<boolean> =>
    (await db().job.updateMany({ where: whileHeld(job), data: { checkpoint } })).count > 0;
  return (signal) => mirror.save(commit, signal);
}

async function produce(job: Job, reporter: Reporter, { slot, settings, signal }: Context): Promise<Outcome> {
  const folder = await makeWorkFolder(job);
  const ended = new AbortController();
  let mirroring: Promise<void> | undefined;
  try {
    reporter.step("Preparing");
    const input = await prepareInput(job, folder, signal);
    if (job.kind === "reference") {
      const save = await resume(job, folder, reporter);
      mirroring = repeat("save a checkpoint", MIRROR_EVERY_MS, ended.signal, () => save(ended.signal));
    }
    return await runInProcess(input, { slot, limits: settings.limits[job.kind], reporter, signal });
  } finally {
    ended.abort();
    await mirroring;
    await removeWorkFolder(folder);
  }
}

/** Hours of work should not be lost because the database was restarting when they ended. */
async function awaitDatabase(reporter: Reporter, signal: AbortSignal): Promise<void> {
  const answers = (): Promise<boolean> =>
    reporter.flush().then(
      () => true,
      () => false,
    );
  while (!(await answers())) await sleep(REPORT_EVERY_MS, undefined, { signal });
}

async function carryOut(job: Job, reporter: Reporter, context: Context): Promise<void> {
  if (!job.result) {
    const outcome = await produce(job, reporter, context);
    if ("fault" in outcome) throw new Error(outcome.fault);
    await awaitDatabase(reporter, context.signal);
    if ("cause" in outcome) return fail(job, outcome.cause, outcome.message);
    await handIn(job, outcome.result);
  }
  await scoreResult(job);
}

/** Takes a claimed job to its end, or back to the queue. If even that fails, its lease runs out and does the same. */
export async function runAttempt(job: Job, context: Context): Promise<void> {
  const reporter = new Reporter(job, context.settings.leaseSeconds);
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, context.signal]);
  const reporting = repeat("report on a job", REPORT_EVERY_MS, over.signal, async () => {
    if (!(await reporter.flush())) over.abort();
  });
  try {
    await carryOut(job, reporter, { ...context, signal });
  } catch (error) {
    if (!signal.aborted) {
      log.warn("A job met a fault.", { job: job.id, error });
      reporter.note((error as Error).message);
    }
    await awaitDatabase(reporter, signal);
    const stopping = context.signal.aborted;
    await requeue(whileHeld(job), stopping ? "Its runner was stopped." : "The runner met a fault.", !stopping);
  } finally {
    over.abort();
    await reporting;
  }
  await discardSpentFiles(job.id);
}
