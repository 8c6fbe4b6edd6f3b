import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatCount } from "@stancebench/core/wording";
import { disconnect } from "@stancebench/db/client";
import { openDatabase } from "@stancebench/db/open";
import { readSettings } from "@stancebench/settings/settings";
import { buildSite, startSite } from "@stancebench/testing/site";
import { formatSeconds, type Result } from "../measure";
import { type Cost, costOf } from "../scoring/command";
import { timeCommands } from "./commands";
import { timeRequests } from "./requests";

const WARM_UP_ROWS = 500;
/** About as many as the built-in tasks have. */
const USUAL_ROWS = 10_000;
const FACTOR = 10;

function timeBackup(home: string, newHome: string): Record<string, Cost> {
  const file = `${newHome}.tar.gz`;
  const at = (STANCEBENCH_HOME: string): NodeJS.ProcessEnv => ({ ...process.env, DATABASE_URL: "", STANCEBENCH_HOME });
  return { "`backup`": costOf(["backup", file], at(home)), "`restore`": costOf(["restore", file], at(newHome)) };
}

function resultOf(name: string, usual: Cost, large: Cost): Result {
  return {
    name: `${name}, ${formatCount(FACTOR * USUAL_ROWS)} rows`,
    ours: formatSeconds(large.seconds),
    peer: `${FACTOR} × ${formatSeconds(usual.seconds)}`,
    ratio: (FACTOR * usual.seconds) / large.seconds,
    goal: 1,
    note: large.megabytes ? `peak ${Math.round(large.megabytes)} MB, from ${Math.round(usual.megabytes!)} MB` : "",
  };
}

/** Each feature on a large task, where the peer is the same feature on a usual one, taken as many times as it is smaller. */
export async function growthGroup(): Promise<Result[]> {
  await buildSite();
  const folder = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  const site = await startSite();
  try {
    await openDatabase("command", { ...readSettings(), home: site.home, databaseUrl: undefined });
    const timed: Record<string, Cost>[] = [];
    for (const rows of [WARM_UP_ROWS, USUAL_ROWS, FACTOR * USUAL_ROWS]) {
      const made = await timeCommands(folder, rows, join(folder, "model"));
      const requests = await timeRequests(site, made);
      timed.push({ ...made.costs, ...timeBackup(site.home, join(folder, `restored-${rows}`)), ...requests });
    }
    return Object.entries(timed[2]!).map(([name, large]) => resultOf(name, timed[1]![name]!, large));
  } finally {
    await disconnect();
    await site.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
