import { once } from "node:events";
import { rmSync } from "node:fs";
import { UsageError } from "@stancebench/core/errors";
import { BadModel } from "@stancebench/core/model-spec";
import type { Progress } from "@stancebench/core/progress";
import { formatDuration } from "@stancebench/core/wording";
import type { ChildMessage, JobInput, Outcome } from "./protocol";

const UPDATE_EVERY_MS = 250;

function send(message: ChildMessage): void {
  process.send!(message, () => {});
}

const progress: Progress = {
  note: (note) => send({ note }),
  start(step, { total } = {}) {
    const began = Date.now();
    let sentAt = began;
    send({ step });
    return {
      update(done, detail) {
        if (Date.now() - sentAt < UPDATE_EVERY_MS) return;
        sentAt = Date.now();
        send({ step, detail, percent: total ? Math.min(100, Math.floor((100 * done) / total)) : undefined });
      },
      finish: (summary = "done") =>
        send({ note: `${step}: ${summary} (${formatDuration((Date.now() - began) / 1000)})` }),
    };
  },
};

async function work(input: JobInput): Promise<Outcome> {
  // The runner stops a job by killing it.
  const context = { progress, signal: new AbortController().signal };
  try {
    return input.kind === "model"
      ? { result: await (await import("./model")).runModel(input, context) }
      : { result: await (await import("./reference")).runReference(input, context) };
  } catch (error) {
    const { message, stack = message } = error as Error;
    const isRefused = error instanceof (input.kind === "model" ? BadModel : UsageError);
    return isRefused ? { cause: "request", message } : { fault: stack };
  }
}

/** A job's process. It has no way to the database or the file store: it is sent its input, and sends back files. */
export async function runJobProcess(): Promise<void> {
  const [input] = (await once(process, "message")) as [JobInput];
  process.once("disconnect", () => {
    // The runner has died. This process leads its own group, which holds any installer that it started.
    try {
      rmSync(input.folder, { recursive: true, force: true });
    } finally {
      process.kill(-process.pid, "SIGKILL");
    }
  });
  send({ outcome: await work(input) });
}
