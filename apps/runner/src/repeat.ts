import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@stancebench/settings/log";

/** Does `work` after each pause until the signal aborts. An error is logged, once for each run of them. */
export async function repeat(
  what: string,
  pauseMs: number,
  signal: AbortSignal,
  work: () => Promise<void>,
): Promise<void> {
  let failing = false;
  while (await sleep(pauseMs, true, { signal }).catch(() => false)) {
    try {
      await work();
      failing = false;
    } catch (error) {
      if (!failing && !signal.aborted) log.warn(`The runner could not ${what}, and will keep trying.`, { error });
      failing = true;
    }
  }
}
