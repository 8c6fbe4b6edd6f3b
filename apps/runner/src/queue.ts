import { queueOptions } from "@stancebench/db/queue";
import { type Runner, run, type TaskList, type WorkerEvents } from "graphile-worker";
import { repeat } from "./repeat";

const REOPEN_AFTER_MS = 1_000;

interface Surroundings {
  databaseUrl: string;
  events: WorkerEvents;
  /** Ends the queue, once its task has returned. */
  signal: AbortSignal;
}

function open(taskList: TaskList, { databaseUrl, events }: Surroundings): Promise<Runner> {
  return run({
    ...queueOptions(databaseUrl),
    taskList,
    events,
    concurrency: 1,
    pollInterval: 1_000,
    noHandleSignals: true,
    parsedCronItems: [],
    // A task that ends while the database is down ends its queue if batched, and the whole process if not.
    preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
  });
}

/** Takes these tasks one at a time. A queue that an outage has ended is opened again, while the others work on. */
export async function keepQueue(taskList: TaskList, surroundings: Surroundings): Promise<{ ended: Promise<void> }> {
  const { signal } = surroundings;
  async function serve(queue: Runner): Promise<void> {
    // It refuses if it has stopped by itself.
    const stop = (): Promise<void> => queue.stop().catch(() => {});
    signal.addEventListener("abort", stop);
    if (signal.aborted) void stop();
    await queue.promise.catch(() => {});
    signal.removeEventListener("abort", stop);
  }
  const reopen = async (): Promise<void> => serve(await open(taskList, surroundings));
  const first = await open(taskList, surroundings);
  return { ended: serve(first).then(() => repeat("open a queue", REOPEN_AFTER_MS, signal, reopen)) };
}
