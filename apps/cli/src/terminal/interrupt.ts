import { EXIT } from "../exit";
import { terminalProgress } from "./progress";

/** A package manager passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const SAME_PRESS_MS = 1_000;

/** Runs work that the first Ctrl-C asks to stop, and a second one ends at once. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let askedAt: number | undefined;
  function stop(): void {
    if (askedAt === undefined) {
      askedAt = Date.now();
      terminalProgress.note("Stopping after this step. Press Ctrl-C again to stop at once.");
      controller.abort();
    } else if (Date.now() - askedAt > SAME_PRESS_MS) process.exit(EXIT.failed);
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    return await work(controller.signal);
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}
