import { setImmediate } from "node:timers/promises";

/** Native calls block the event loop. This lets it turn between them, so that Ctrl-C is heard. */
export async function pause(signal: AbortSignal): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}
