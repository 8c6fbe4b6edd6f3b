import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { Failure } from "@stancebench/core/errors";
import { log } from "@stancebench/settings/log";
import type { ChildMessage } from "./child";

const LONGEST_PAUSE_MS = 30_000;

export interface Supervised {
  /** With the port, for the site. It rejects if the first start fails. */
  ready: Promise<number | undefined>;
  stop(graceMs: number): Promise<void>;
}

/** Runs one of this program's hidden commands, and starts it again whenever it dies. */
export function supervise(name: "site" | "runner", env: () => Record<string, string>): Supervised {
  let child: ChildProcess | undefined;
  let restart: NodeJS.Timeout | undefined;
  let state: "starting" | "running" | "stopping" = "starting";
  let pauseMs = 0;

  const ready = new Promise<number | undefined>(function start(resolve, reject) {
    const began = Date.now();
    // Its output goes to standard error, which keeps standard output for --json.
    child = fork(process.argv[1]!, [`serve-${name}`], {
      env: { ...process.env, ...env() },
      stdio: ["ignore", 2, 2, "ipc"],
    });
    child.on("error", reject).on("message", (message: ChildMessage) => {
      if ("failure" in message) return reject(new Failure(message.failure));
      if (state === "starting") state = "running";
      resolve(message.port);
    });
    child.on("exit", (status, signal) => {
      child = undefined;
      if (state !== "running") return reject(new Failure(`The ${name} stopped before it was ready.`));
      log.error(`The ${name} stopped unexpectedly (${signal ?? `status ${status}`}). Starting it again.`);
      pauseMs = Date.now() - began > LONGEST_PAUSE_MS ? 0 : Math.min(LONGEST_PAUSE_MS, pauseMs * 2 + 250);
      restart = setTimeout(start, pauseMs, resolve, (error: Error) => log.error(error.message));
    });
  });

  async function stop(graceMs: number): Promise<void> {
    state = "stopping";
    clearTimeout(restart);
    const running = child;
    if (!running?.kill("SIGTERM")) return;
    const force = setTimeout(() => running.kill("SIGKILL"), graceMs);
    await once(running, "exit");
    clearTimeout(force);
  }
  return { ready, stop };
}
