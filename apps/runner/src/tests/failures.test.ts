import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileStore } from "@stancebench/competition/files/store";
import { cancelJob } from "@stancebench/competition/jobs/control";
import { getJob } from "@stancebench/competition/jobs/read";
import { db } from "@stancebench/db/client";
import { findBinaries } from "@stancebench/db/embedded/binaries";
import { type Bucket, describeWithBucket, startBucket } from "@stancebench/testing/bucket";
import { describeNeeding } from "@stancebench/testing/prerequisites";
import { childrenOf, recordedClassifier } from "@stancebench/testing/runner";
import { afterAll, expect, it, vi } from "vitest";
import { PATIENTLY, ServedSite, SHORT_LEASE, tarOf } from "./served-site";

vi.setConfig({ testTimeout: 900_000 });

function tinyZhegu(epochs: number) {
  const sizes = ["layers=1", "maxLength=16", "pseudoLabels.enabled=false", `fineTuning.epochs=${epochs}`];
  return { system: "zhegu", subtask: "stance", set: [`backbone=${recordedClassifier("bert")}`, ...sizes] };
}

describeNeeding("postgres", findBinaries().length > 0, "two runners", () => {
  const served = new ServedSite();

  it("give twenty jobs one result each, through kill -9 of one and a restart of the database", async () => {
    const jobs = [];
    for (const family of ["bert", "roberta"]) jobs.push(await served.submitModel(tarOf(recordedClassifier(family))));
    for (let seed = 2; seed < 20; seed++) jobs.push(await served.startRun({ seed }));
    const doomed = await served.addRunner("doomed", SHORT_LEASE);
    const survivor = await served.addRunner("survivor");
    const worker = survivor.worker();
    const running = (name) => db().job.findMany({ where: { state: "running", runner: { name } } });

    const orphans = await vi.waitFor(async () => {
      process.kill(doomed.worker(), "SIGSTOP");
      const held = await running("doomed");
      if (held.length > 0) return held;
      process.kill(doomed.worker(), "SIGCONT");
      throw new Error("It holds no job.");
    }, PATIENTLY);
    await doomed.kill();
    await vi.waitFor(async () => expect(await running("survivor")).not.toEqual([]), PATIENTLY);
    const postmaster = readFileSync(join(served.site.home, "postgres", "postmaster.pid"), "utf8").split("\n")[0];
    process.kill(Number(postmaster), "SIGQUIT");
    await vi.waitFor(() => expect(served.site.log()).toContain("PostgreSQL stopped unexpectedly"), PATIENTLY);

    const ended = [];
    for (const job of jobs) ended.push(await served.succeeded(job));
    for (const { id } of orphans) expect(ended.find((job) => job.id === id)).toMatchObject({ runner: "survivor" });
    // A reference run has a row on dev and one on test.
    expect(ended.map(({ submissions }) => submissions.length)).toEqual([1, 1, ...Array(18).fill(2)]);
    const stored = await db().submission.findMany({ where: { NOT: { id: { startsWith: "shipped-" } } } });
    expect(stored.map(({ id }) => id).sort()).toEqual(ended.flatMap(({ submissions }) => submissions).sort());
    expect(survivor.worker(), survivor.log()).toBe(worker);
  });

  it("run short jobs and models beside training, hand it back when stopped, and end it when cancelled", async () => {
    const first = await served.addRunner("first");
    const run = await served.startRun(tinyZhegu(100_000));
    await vi.waitFor(async () => expect((await getJob(served.organiser, run.id)).progress.percent).toBe(0), PATIENTLY);
    await served.succeeded(await served.submitModel(tarOf(recordedClassifier("distilbert"))));
    await first.stop();
    expect(await db().job.findUnique({ where: { id: run.id } })).toMatchObject({ state: "queued", faults: 0 });

    const second = await served.addRunner("second");
    await vi.waitFor(() => expect(childrenOf(second.worker())).toHaveLength(1), PATIENTLY);
    await cancelJob(served.organiser, run.id);
    await vi.waitFor(() => expect(childrenOf(second.worker())).toEqual([]), PATIENTLY);
    const unfit = await served.ended(await served.startRun({ system: "columbia" }));
    expect(unfit).toMatchObject({ attempts: 1, failure: { message: expect.stringContaining("cannot run on") } });
  });
});

describeWithBucket("runners that share only a database and a bucket", () => {
  let bucket: Bucket;
  afterAll(() => bucket?.stop());
  const served = new ServedSite(async () => {
    bucket = await startBucket();
    return bucket.settings;
  });

  it("resume each other's training, to the predictions of an unbroken run", async () => {
    const first = await served.addRunner("first", SHORT_LEASE);
    const run = await served.startRun(tinyZhegu(60));
    // So small a run could end before the runner next copies its folder, so it is held at its first checkpoint.
    const files = () => readdirSync(served.homeOf("first"), { recursive: true });
    await vi.waitFor(() => expect(files()).toContainEqual(expect.stringMatching(/stance\/checkpoint\.json$/)), {
      ...PATIENTLY,
      interval: 10,
    });
    const [training] = childrenOf(first.worker());
    process.kill(training, "SIGSTOP");
    await vi.waitFor(async () => {
      const { checkpoint } = await db().job.findUniqueOrThrow({ where: { id: run.id } });
      expect(JSON.stringify(checkpoint)).toMatch(/stance\/state-\d+/);
    }, PATIENTLY);
    await first.kill();
    process.kill(training, "SIGKILL");
    await served.addRunner("second");
    const model = await served.submitModel(tarOf(recordedClassifier("bert")));
    const resumed = await served.succeeded(run);
    expect(resumed).toMatchObject({ runner: "second" });
    expect(await served.logOf(run)).toMatch(/stance: resum/);

    // A reference row's id is a digest of its name and its file.
    const unbroken = await served.succeeded(await served.startRun(tinyZhegu(60)));
    expect(unbroken.submissions).toEqual(resumed.submissions);
    await served.succeeded(model);
    await vi.waitFor(async () => expect(await fileStore(bucket.settings).list("checkpoints/")).toEqual([]), PATIENTLY);
  });
});
