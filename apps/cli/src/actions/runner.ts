import { requireSiteStore } from "@stancebench/competition/files/site-mark";
import { fileStore } from "@stancebench/competition/files/store";
import { UsageError } from "@stancebench/core/errors";
import { openDatabase } from "@stancebench/db/open";
import { readRunnerSettings } from "@stancebench/runner/settings";
import { supervise } from "../serve/supervise";
import { printResult } from "../terminal/print";

/** Time to hand its jobs back. */
const GRACE_MS = 10_000;

interface RunnerOptions {
  name?: string;
  device?: string;
  jobs?: string;
  json?: boolean;
}

async function findSiteDatabase(): Promise<string> {
  const { url, engine, close } = await openDatabase("command");
  try {
    if (engine !== "server") {
      throw new UsageError("There is no site to serve. Set DATABASE_URL to its database, or start it from this home.");
    }
    await requireSiteStore();
    return url;
  } finally {
    await close();
  }
}

export async function runner({ name = "", device = "", jobs = "", json }: RunnerOptions): Promise<void> {
  const chosen = { STANCEBENCH_RUNNER_NAME: name, STANCEBENCH_DEVICE: device, STANCEBENCH_JOBS: jobs };
  const serving = { name: readRunnerSettings({ ...process.env, ...chosen }).name, store: fileStore().location };
  const DATABASE_URL = await findSiteDatabase();
  const interrupted = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  const child = supervise("runner", () => ({ ...chosen, DATABASE_URL }));
  try {
    await child.ready;
    printResult(
      serving,
      json,
      () => `The runner ${serving.name} is serving.\nFiles: ${serving.store}\n\nPress Ctrl-C to stop.`,
    );
    await interrupted;
  } finally {
    await child.stop(GRACE_MS);
  }
}
