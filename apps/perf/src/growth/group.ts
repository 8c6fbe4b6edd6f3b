import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatCount } from "@stancebench/core/wording";
import { disconnect } from "@stancebench/db/client";
import { openDatabase } from "@stancebench/db/open";
import { readSettings } from "@stancebench/settings/settings";
import { buildSite, startSite } from "@stancebench/testing/site";
import { formatSeconds, type Result } from "../measure";
import { timeCommands } from "./commands";
import { timeRequests } from "./requests";

const WARM_UP_ROWS = 500;
/** About as many as the built-in tasks have. */
const USUAL_ROWS = 10_000;
const FACTOR = 10;

/** Each feature on a large task, where the peer is the same feature on a usual one, taken as many times as it is smaller. */
export async function growthGroup(): Promise<Result[]> {
  await buildSite();
  const folder = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  const site = await startSite();
  try {
    await openDatabase("command", { ...readSettings(), home: site.home, databaseUrl: undefined });
    const timed: Record<string, number>[] = [];
    for (const rows of [WARM_UP_ROWS, USUAL_ROWS, FACTOR * USUAL_ROWS]) {
      const made = await timeCommands(folder, rows);
      timed.push({ ...made.seconds, ...(await timeRequests(site, made)) });
    }
    return Object.entries(timed[2]!).map(([name, large]) => ({
      name: `${name}, ${formatCount(FACTOR * USUAL_ROWS)} rows`,
      ours: formatSeconds(large),
      peer: `${FACTOR} × ${formatSeconds(timed[1]![name]!)}`,
      ratio: (FACTOR * timed[1]![name]!) / large,
      goal: 1,
    }));
  } finally {
    await disconnect();
    await site.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
