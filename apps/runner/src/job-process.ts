import { type ChildProcess, fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import { createInterface } from "node:readline";
import { formatDuration } from "@stancebench/core/wording";
import { describeSize } from "@stancebench/formats/limits";
import pidusage from "pidusage";
import type { ChildMessage, JobInput, Outcome } from "./child/protocol";
import { jobEnvironment } from "./environment";
import { repeat } from "./repeat";
import type { Reporter } from "./reporter";
import type { Limits } from "./settings";
import type { Slot } from "./slots";

const WATCH_EVERY_MS = 250;

interface Surroundings {
  slot: Slot;
  limits: Limits;
  reporter: Reporter;
  signal: AbortSignal;
}

function killGroup({ pid }: ChildProcess): void {
  try {
    process.kill(-pid!, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** From outside, because a native call can block the process itself for minutes. */
async function limitPassed(pid: number, began: number, { seconds, memoryBytes }: Limits): Promise<string | undefined> {
  if (performance.now() - began > seconds * 1000)
    return `The job ran past its time limit of ${formatDuration(seconds)}.`;
  const usage = await pidusage(pid).catch(() => undefined);
  if (usage && usage.memory > memoryBytes) return `The job went past its memory limit of ${describeSize(memoryBytes)}.`;
  return undefined;
}

/** Runs a job in a process of its own, which has ended by the time this resolves. */
export function runInProcess(input: JobInput, { slot, limits, reporter, signal }: Surroundings): Promise<Outcome> {
  signal.throwIfAborted();
  const child = fork(process.argv[1]!, ["runner-job"], {
    cwd: input.folder,
    env: jobEnvironment(slot),
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    detached: true,
  });
  let outcome: Outcome | undefined;
  const end = (reached: Outcome): void => {
    outcome ??= reached;
    killGroup(child);
  };
  const stop = (): void => end({ fault: "The job was stopped." });
  const began = performance.now();
  const closed = new AbortController();
  void repeat("watch a job", WATCH_EVERY_MS, closed.signal, async () => {
    const message = await limitPassed(child.pid!, began, limits);
    if (message) end({ cause: "limit", message });
  });
  signal.addEventListener("abort", stop);

  child.on("error", (error) => end({ fault: `The job's process failed: ${error.message}` }));
  child.on("spawn", () => {
    if (input.kind === "reference") setPriority(child.pid!, constants.priority.PRIORITY_LOW);
    child.send(input);
    for (const output of [child.stdout!, child.stderr!]) createInterface(output).on("line", reporter.note);
  });
  child.on("message", (message: ChildMessage) => {
    if ("outcome" in message) end(message.outcome);
    else if ("note" in message) reporter.note(message.note);
    else reporter.step(message.step, message.percent, message.detail);
  });
  child.on("exit", () => killGroup(child));
  return new Promise((resolve) => {
    child.on("close", (status, killedBy) => {
      closed.abort();
      signal.removeEventListener("abort", stop);
      resolve(outcome ?? { fault: `The job's process ended early (${killedBy ?? `status ${status}`}).` });
    });
  });
}
