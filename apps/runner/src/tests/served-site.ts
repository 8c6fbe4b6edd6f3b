import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { viewerOf } from "@stancebench/competition/accounts/viewers";
import { getJob, getJobLog } from "@stancebench/competition/jobs/read";
import { startReferenceRun } from "@stancebench/competition/jobs/references";
import type { Viewer } from "@stancebench/competition/viewer";
import { isUnfinished, type JobView, type ReferenceRequest } from "@stancebench/competition/views/job";
import { db } from "@stancebench/db/client";
import { type OpenDatabase, openDatabase } from "@stancebench/db/open";
import { readSettings } from "@stancebench/settings/settings";
import { offline } from "@stancebench/testing/offline";
import { type StartedRunner, startRunner } from "@stancebench/testing/runner";
import { scratchFolder } from "@stancebench/testing/scratch";
import { type Site, startSite } from "@stancebench/testing/site";
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";

export const TASK = "sample-mandates";
/** For a runner that will be killed, and for the site's own, which then looks for abandoned jobs every second. */
export const SHORT_LEASE = { STANCEBENCH_LEASE_SECONDS: "5" };
export const PATIENTLY = { timeout: 400_000, interval: 200 };

export function tarOf(folder: string): Buffer {
  return execFileSync("tar", ["-cz", "-C", folder, "."]);
}

/** A site that takes no long job itself. Each runner that joins it has a home of its own, as on another machine. */
export class ServedSite {
  site!: Site;
  token!: string;
  organiser!: Viewer;
  #shared!: Record<string, string>;
  #database!: OpenDatabase;
  readonly #scratch = scratchFolder();
  readonly #runners: StartedRunner[] = [];

  constructor(settings: () => Promise<Record<string, string>> = async () => ({})) {
    beforeAll(async () => {
      this.#shared = { STANCEBENCH_STORE: `${this.#scratch}/files`, ...(await settings()) };
      this.site = await startSite({
        ...offline(this.#scratch),
        ...this.#shared,
        ...SHORT_LEASE,
        STANCEBENCH_JOBS: "none",
      });
      this.#database = await openDatabase("command", readSettings({ STANCEBENCH_HOME: this.site.home }));
      ({ token: this.token } = await this.site.addTeam("Modellers"));
      const id = randomUUID();
      await db().user.create({ data: { id, name: "Organiser", email: "organiser@example.org", organiser: true } });
      this.organiser = await viewerOf(id);
    });
    afterEach(() => Promise.all(this.#runners.splice(0).map((runner) => runner.stop())));
    afterAll(async () => {
      await this.#database?.close();
      await this.site?.stop();
    });
  }

  homeOf(runner: string): string {
    return `${this.#scratch}/${runner}`;
  }

  async addRunner(name: string, settings: Record<string, string> = {}): Promise<StartedRunner> {
    const own = { DATABASE_URL: this.#database.url, STANCEBENCH_HOME: this.homeOf(name) };
    const runner = await startRunner(name, { ...this.#shared, ...own, ...settings });
    this.#runners.push(runner);
    return runner;
  }

  call(path: string, init: RequestInit = {}): Promise<Response> {
    return fetch(`${this.site.url}/api/v1/${path}`, { ...init, headers: { authorization: `Bearer ${this.token}` } });
  }

  async submitModel(body: Buffer | undefined, query = ""): Promise<JobView> {
    const path = `tasks/${TASK}/phases/test/models?subtask=stance${query}`;
    const response = await this.call(path, { method: "POST", body });
    const reply = await response.json();
    expect(response.status, JSON.stringify(reply)).toBe(202);
    return reply as JobView;
  }

  startRun(request: Partial<ReferenceRequest>): Promise<JobView> {
    return startReferenceRun(this.organiser, TASK, { system: "majority", preset: "smoke", ...request });
  }

  async logOf({ id }: JobView): Promise<string> {
    return (await getJobLog(this.organiser, id))!.lines.map(({ text }) => text).join("\n");
  }

  ended({ id }: JobView): Promise<JobView> {
    return vi.waitFor(async () => {
      const job = (await getJob(this.organiser, id))!;
      if (isUnfinished(job)) throw new Error(`The job is still ${job.state}.\n${await this.logOf(job)}`);
      return job;
    }, PATIENTLY);
  }

  async succeeded(job: JobView): Promise<JobView> {
    const ended = await this.ended(job);
    expect(ended.state, await this.logOf(job)).toBe("succeeded");
    return ended;
  }
}
