import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { UsageError } from "@stancebench/core/errors";
import { installedPath } from "@stancebench/settings/installation";
import type { Steps } from "./create-thread";

/**
 * A step of making a task, away from the thread that serves pages: a large table takes seconds. The thread stores the task
 * too, since handing its items back would itself take about a second.
 */
export async function inThread<Step extends keyof Steps>(
  step: Step,
  ...args: Parameters<Steps[Step]>
): Promise<Awaited<ReturnType<Steps[Step]>>> {
  const thread = new Worker(installedPath("dist", "create-thread.js"), { workerData: { step, args } });
  const [{ result, failure }] = await once(thread, "message");
  if (failure) throw new UsageError(failure);
  return result;
}
