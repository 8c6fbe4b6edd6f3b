import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { offline } from "@stancebench/testing/offline";
import { recordedClassifier, type StartedRunner, startRunner } from "@stancebench/testing/runner";
import { buildSite, startSite } from "@stancebench/testing/site";
import { formatSeconds, median, type Result } from "../measure";

const JOBS = 7;
const LIMIT_SECONDS = 1;

interface Job {
  id: string;
  state: string;
  createdAt: string;
  startedAt: string;
  finishedAt?: string;
}

/** From a model's arrival to a runner's taking it, by the job's own record, on an idle site. */
export async function queueResult(): Promise<Result> {
  await buildSite();
  const scratch = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  const site = await startSite({ ...offline(scratch), STANCEBENCH_JOBS: "none", STANCEBENCH_STORE: "" });
  let runner: StartedRunner | undefined;
  try {
    runner = await startRunner("timing", { STANCEBENCH_HOME: site.home });
    const headers = { authorization: `Bearer ${(await site.addTeam("Timing")).token}` };
    const call = async (path: string, init?: RequestInit): Promise<Job> => {
      const response = await fetch(`${site.url}/api/v1/${path}`, { ...init, headers });
      if (!response.ok) throw new Error(`${path} got ${response.status}: ${await response.text()}`);
      return (await response.json()) as Job;
    };
    const body = execFileSync("tar", ["-cz", "-C", recordedClassifier("bert"), "."]);
    const jobs: Job[] = [];
    while (jobs.length < JOBS) {
      let job = await call("tasks/sample-mandates/phases/test/models?subtask=stance", { method: "POST", body });
      while (!job.finishedAt) job = await sleep(500).then(() => call(`jobs/${job.id}`));
      if (job.state !== "succeeded") throw new Error(`A job ended ${job.state}.\n${runner.log()}`);
      jobs.push(job);
    }
    const secondsUntil = (moment: "startedAt" | "finishedAt"): number[] =>
      jobs.map((job) => (Date.parse(job[moment]!) - Date.parse(job.createdAt)) / 1000);
    const waits = secondsUntil("startedAt");
    const slowest = Math.max(...waits);
    return {
      name: "runner: from queueing to start",
      ratio: LIMIT_SECONDS / slowest,
      goal: 1,
      ours: `${formatSeconds(slowest)}, the slowest of ${JOBS}`,
      peer: `a limit of ${formatSeconds(LIMIT_SECONDS)}`,
      note: `Median ${formatSeconds(median(waits))}. A tiny model has its score ${formatSeconds(median(secondsUntil("finishedAt")))} after it arrives.`,
    };
  } finally {
    await runner?.stop();
    await site.stop();
    rmSync(scratch, { recursive: true });
  }
}
