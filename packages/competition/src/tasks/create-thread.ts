// The entry of the thread that `inThread` starts. It is bundled as dist/create-thread.js.
import { parentPort, workerData } from "node:worker_threads";
import { Failure } from "@stancebench/core/errors";
import { disconnect } from "@stancebench/db/client";
import { createDraft, importDraft, inspectUpload } from "./create";

const STEPS = { inspectUpload, createDraft, importDraft };

export type Steps = typeof STEPS;

const { step, args } = workerData as { step: keyof Steps; args: unknown[] };
try {
  parentPort!.postMessage({ result: await Reflect.apply(STEPS[step], undefined, args) });
} catch (error) {
  // An error loses its class on the way out of a thread.
  if (!(error instanceof Failure)) throw error;
  parentPort!.postMessage({ failure: error.message });
} finally {
  await disconnect();
}
