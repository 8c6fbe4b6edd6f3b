import { Failure } from "@stancebench/core/errors";
import { startRunner } from "@stancebench/runner/runner";
import { log } from "@stancebench/settings/log";
import { stopWithParent, tellParent } from "./child";

export async function runRunner(): Promise<void> {
  const starting = startRunner(process.env.DATABASE_URL!);
  stopWithParent(async () => (await starting).stop());
  try {
    await starting;
    tellParent({ ready: true });
  } catch (error) {
    if (error instanceof Failure) tellParent({ failure: error.message });
    else log.error("The runner could not start.", { error });
    // The open channel would keep it alive, and `serve` would not replace it.
    process.exit(1);
  }
}
