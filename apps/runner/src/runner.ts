import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { getPriority, setPriority } from "node:os";
import { resumeCorrections } from "@stancebench/competition/corrections/job";
import { markStore } from "@stancebench/competition/files/site-mark";
import { claim } from "@stancebench/competition/jobs/attempts";
import { recoverJobs, unlockPool } from "@stancebench/competition/jobs/recovery";
import { heartbeat, type RunnerFacts, signOff } from "@stancebench/competition/jobs/runners";
import { SITE_JOBS } from "@stancebench/competition/site-jobs";
import { UsageError } from "@stancebench/core/errors";
import { VERSION } from "@stancebench/settings/installation";
import { log } from "@stancebench/settings/log";
import { SYSTEMS } from "@stancebench/systems/catalogue";
import type { TaskList, WorkerEvents } from "graphile-worker";
import { runAttempt } from "./attempt";
import { keepQueue } from "./queue";
import { repeat } from "./repeat";
import { type RunnerSettings, readRunnerSettings } from "./settings";
import { planSlots, type Slot } from "./slots";

/** Uploads come first, but heartbeats must still get through on a busy machine. */
const NICENESS = 10;
const HEARTBEATS_IN_A_LEASE = 5;

export interface Runner {
  /** Hands its jobs back to the queue. */
  stop(): Promise<void>;
}

function describeRunner({ name }: RunnerSettings, slots: Slot[], noGpu?: string): RunnerFacts {
  const systems = SYSTEMS.map(({ name, summary, presets, variants = {} }) => {
    return { name, summary, presets: Object.keys(presets), variants: Object.keys(variants) };
  });
  const views = slots.map(({ device, lanes }) => ({ device, lanes }));
  return { id: randomUUID(), name, version: VERSION, pools: [], slots: views, noGpu, systems };
}

/** Tickets never fail. Whatever goes wrong here, recovery finds the job again. */
function slotTasks(slot: Slot, runnerId: string, settings: RunnerSettings, signal: AbortSignal): TaskList {
  const holder = { runnerId, device: slot.device, exclusive: !!slot.gpu, leaseSeconds: settings.leaseSeconds };
  async function take(payload: unknown): Promise<void> {
    const { jobId } = payload as { jobId: string };
    try {
      const job = await claim(jobId, holder);
      if (job) await runAttempt(job, { slot, settings, signal });
    } catch (error) {
      log.warn("A job was interrupted.", { job: jobId, error });
    }
  }
  return Object.fromEntries(slot.lanes.map((lane) => [lane, take]));
}

/** Serves the site's short jobs, and long ones in each of its slots. Each has a queue of its own, so none waits. */
export async function startRunner(databaseUrl: string): Promise<Runner> {
  const settings = readRunnerSettings();
  const { leaseSeconds } = settings;
  const { slots, noGpu } = planSlots(settings);
  const facts = describeRunner(settings, slots, noGpu);
  const stopping = new AbortController();
  const events: WorkerEvents = new EventEmitter();
  events.on("pool:create", ({ workerPool }) => facts.pools.push(workerPool.id));
  const endedPools: string[] = [];
  events.on("pool:release", ({ workerPool }) => endedPools.push(workerPool.id));

  await markStore().catch((error) => {
    if (error instanceof UsageError) throw error;
    log.error("The file store does not answer. Check STANCEBENCH_STORE and its keys.", { error });
  });
  await heartbeat(facts, leaseSeconds);
  await resumeCorrections();
  const taskLists = [SITE_JOBS, ...slots.map((slot) => slotTasks(slot, facts.id, settings, stopping.signal))];
  const surroundings = { databaseUrl, events, signal: stopping.signal };
  const queues = await Promise.all(taskLists.map((taskList) => keepQueue(taskList, surroundings)));
  await heartbeat(facts, leaseSeconds);
  setPriority(Math.max(getPriority(), NICENESS));
  async function beat(): Promise<void> {
    await heartbeat(facts, leaseSeconds);
    for (; endedPools.length > 0; endedPools.shift()) await unlockPool(endedPools[0]!);
    await recoverJobs(leaseSeconds);
  }
  const beating = repeat("reach the database", (leaseSeconds * 1000) / HEARTBEATS_IN_A_LEASE, stopping.signal, beat);

  return {
    async stop() {
      stopping.abort();
      await beating;
      await signOff(facts.id);
      await Promise.all(queues.map(({ ended }) => ended));
    },
  };
}
