import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { MODEL_LIMITS } from "@stancebench/core/model-spec";
import { db } from "@stancebench/db/client";
import { describe, expect, it } from "vitest";
import { fileStore } from "../files/store";
import { getSubmission } from "../submissions/read";
import { requirePhase } from "../tasks/phases";
import { answers, installQuiz, person, refreshed, send, teamOwner, useDatabase } from "../testing/fixture";
import { VISITOR } from "../viewer";
import { claim, fail, report, requeue, whileHeld } from "./attempts";
import { cancelJob, retryJob } from "./control";
import { archiveKey } from "./files";
import { modelArchive, submitModel } from "./models";
import { getJob, getJobLog, listJobs } from "./read";
import { recoverJobs } from "./recovery";
import { startReferenceRun } from "./references";
import { handIn, scoreResult } from "./results";
import { heartbeat, listRunners, signOff } from "./runners";

useDatabase();

const archive = (changes = {}) => ({ name: "model.zip", content: Readable.from([Buffer.from("weights")]), ...changes });
const resultOf = (right) => ({
  files: [
    { split: "test", name: "answers.csv", base64: Buffer.from(answers(right).files[0].bytes).toString("base64") },
  ],
});
const ticketsOf = (job) => db().$queryRaw`SELECT id FROM graphile_worker.jobs WHERE key = ${`job:${job.id}`}`;

async function competition(rules = {}) {
  const task = `quiz-${randomUUID().slice(0, 8)}`;
  await installQuiz(task, { hidden: true });
  const setRules = (data) => db().phase.updateMany({ where: { taskId: task }, data });
  await setRules({ acceptsModels: true, ...rules });
  const team = await teamOwner(`Team ${task}`);
  const host = await person();
  await db().taskRole.create({ data: { taskId: task, userId: host.user.id, role: "organiser" } });
  const submit = async (model = archive(), spec = {}) =>
    submitModel(team, await requirePhase(team, { task, phase: "test" }), { spec }, model);
  return { task, team, organiser: await refreshed(host), submit, setRules };
}

async function runner(lanes = ["model"], changes = {}) {
  const id = randomUUID();
  const systems = [{ name: "majority", summary: "", presets: ["cpu"], variants: [] }];
  await heartbeat({ id, name: id, version: "1", pools: [], slots: [{ device: "CPU", lanes }], systems }, 60);
  const holder = { runnerId: id, device: "CPU", exclusive: false, leaseSeconds: 60, ...changes };
  return { id, take: (job) => claim(job.id, holder) };
}

async function finish(attempt, right) {
  await handIn(attempt, resultOf(right));
  await scoreResult(attempt);
}

async function exhaust(job) {
  const { take } = await runner();
  for (let attempt = await take(job); attempt; attempt = await take(job)) {
    await requeue(whileHeld(attempt), "The runner met a fault.", true);
  }
}

describe("the queue", () => {
  it("gives positions, and says when no runner suits", async () => {
    const { task, team, organiser, submit } = await competition();
    const [first, second] = [await submit(), await submit()];
    expect([first.queue, second.queue]).toMatchObject([{ position: 1, runners: 0 }, { position: 2 }]);
    const { id, take } = await runner(["model", "training"]);
    await take(first);
    expect((await getJob(team, second.id)).queue).toMatchObject({ position: 1, runners: 1 });
    const run = await startReferenceRun(organiser, task, { system: "majority", preset: "cpu", gpu: true });
    expect(run.queue).toEqual({ position: 1, runners: 0, needsGpu: true });
    await signOff(id);
    expect((await getJob(team, second.id)).queue.runners).toBe(0);
  });

  it("gives a job to one of the runners that want it", async () => {
    const job = await (await competition()).submit();
    const runners = [await runner(), await runner(), await runner()];
    expect((await Promise.all(runners.map(({ take }) => take(job)))).filter(Boolean)).toHaveLength(1);
  });

  it("puts one job on a GPU that two runners see", async () => {
    const { submit } = await competition();
    const card = { device: "A card", exclusive: true };
    const pairs = [
      [await runner(["model"], card), await submit()],
      [await runner(["model"], card), await submit()],
    ];
    expect((await Promise.all(pairs.map(([{ take }, job]) => take(job)))).filter(Boolean)).toHaveLength(1);
  });

  it("issues a ticket again if it was lost", async () => {
    const job = await (await competition()).submit();
    await db().$executeRaw`SELECT graphile_worker.remove_job(${`job:${job.id}`})`;
    expect(await ticketsOf(job)).toEqual([]);
    await recoverJobs(60);
    expect(await ticketsOf(job)).toHaveLength(1);
  });
});

describe("a runner that falls silent", () => {
  it("keeps its job for a whole lease after the database has restarted", async () => {
    const { team, submit } = await competition();
    const job = await submit();
    await (await runner(["model"], { leaseSeconds: -1 })).take(job);
    await recoverJobs(3_600);
    expect((await getJob(team, job.id)).state).toBe("running");
  });

  it("loses it, and cannot record a result when it comes back", async () => {
    const { team, submit } = await competition();
    const job = await submit();
    const stale = await (await runner(["model"], { leaseSeconds: -1 })).take(job);
    await recoverJobs(0);
    const current = await (await runner()).take(job);
    expect(await report(stale, { lines: [] }, 60)).toBe(false);
    await finish(stale, 30);
    await fail(stale, "request", "Too late.");
    await finish(current, 15);
    expect(await getJob(team, job.id)).toMatchObject({ state: "succeeded", attempts: 2, submissions: [job.id] });
    expect((await getSubmission(team, job.id)).scores.answer.accuracy).toBe(0.5);
  });

  it("has what it handed in scored by the next", async () => {
    const { team, submit } = await competition();
    const job = await submit();
    await handIn(await (await runner(["model"], { leaseSeconds: -1 })).take(job), resultOf(30));
    await expect(cancelJob(team, job.id)).rejects.toThrow("cannot be cancelled");
    await recoverJobs(0);
    await finish(await (await runner()).take(job), 0);
    expect((await getSubmission(team, job.id)).scores.answer.accuracy).toBe(1);
  });
});

describe("the quota", () => {
  it("is held by a waiting model, and given back if it is cancelled or bad", async () => {
    const { task, team, submit } = await competition({ totalLimit: 1 });
    const first = await submit();
    await expect(submit()).rejects.toThrow();
    await expect(send(team, task, answers(3))).rejects.toThrow();
    await cancelJob(team, first.id);
    expect(await fileStore().read(archiveKey(first.id))).toBeUndefined();
    const second = await submit();
    await fail(await (await runner()).take(second), "request", "The weights are cut short.");
    await expect(retryJob(team, second.id)).rejects.toThrow("fault of the site's");
    await send(team, task, answers(3));
  });

  it("counts a model from when it arrived, through our faults and past the deadline", async () => {
    const { team, submit, setRules } = await competition({ totalLimit: 1 });
    const job = await submit();
    await setRules({ closesAt: new Date(Date.parse(job.createdAt) + 1) });
    await exhaust(job);
    expect(await getJob(team, job.id)).toMatchObject({ attempts: 5, failure: { cause: "site" }, canRetry: true });
    expect(await db().charge.count({ where: { id: job.id } })).toBe(0);
    await expect(submit()).rejects.toThrow("closed");
    await retryJob(team, job.id);
    await finish(await (await runner()).take(job), 30);
    expect((await getSubmission(team, job.id)).submittedAt).toBe(job.createdAt);
  });

  it("is not stretched by a retry", async () => {
    const { task, team, submit } = await competition({ totalLimit: 1 });
    const job = await submit();
    await exhaust(job);
    await send(team, task, answers(3));
    await expect(retryJob(team, job.id)).rejects.toThrow();
    expect((await getJob(team, job.id)).state).toBe("failed");
  });

  it("does not let free refusals probe withheld texts without end", async () => {
    const { submit } = await competition({ withholdsItems: true });
    const { take } = await runner();
    for (let count = 0; count < 20; count++) await fail(await take(await submit()), "request", "Not numbers.");
    await expect(submit()).rejects.toThrow("20 of your models have failed");
  });
});

it("refuses on arrival, and stores nothing", async () => {
  const { submit, setRules } = await competition();
  const before = await fileStore().list("models/");
  await expect(submit(archive({ bytes: MODEL_LIMITS.bytes + 1 }))).rejects.toThrow("the limit");
  await expect(submit(archive({ content: Readable.from([]) }))).rejects.toThrow("There is no model");
  await expect(submit(archive(), { text: "{tweet}" })).rejects.toThrow("no {tweet}");
  async function* pastTheDeadline() {
    await setRules({ closesAt: new Date(Date.now() - 1) });
    yield Buffer.from("weights");
  }
  await expect(submit(archive({ content: pastTheDeadline() }))).rejects.toThrow("closed");
  await setRules({ closesAt: null, acceptsModels: false });
  await expect(submit()).rejects.toThrow("no models");
  expect(await fileStore().list("models/")).toEqual(before);
});

it("shows a job to its team and organisers, and its process's output to the organisers alone", async () => {
  const { task, team, organiser, submit } = await competition({ board: "blind" });
  const job = await submit();
  const attempt = await (await runner()).take(job);
  await report(attempt, { lines: [{ at: new Date(), text: "A hidden text\0", forTeam: false }] }, 60);
  await finish(attempt, 30);
  const run = await startReferenceRun(organiser, task, { system: "majority", preset: "cpu" });

  expect(JSON.stringify(await getJobLog(organiser, job.id))).toContain("A hidden text");
  expect(JSON.stringify(await getJobLog(team, job.id))).not.toContain("A hidden text");
  expect(await getSubmission(team, job.id)).toMatchObject({ access: "receipt", scores: {} });
  expect((await getJob(team, job.id)).runner).toBeUndefined();
  expect((await listJobs(team)).jobs.map(({ id }) => id)).toEqual([job.id]);
  expect((await listJobs(organiser)).jobs.map(({ id }) => id)).toEqual([run.id, job.id]);
  expect(await listRunners(team)).toBeUndefined();
  await expect(startReferenceRun(team, task, { system: "majority", preset: "cpu" })).rejects.toThrow("organiser");
  const other = await competition();
  for (const stranger of [VISITOR, other.team, other.organiser]) {
    for (const read of [getJob, getJobLog, modelArchive]) expect(await read(stranger, job.id)).toBeUndefined();
    expect((await listJobs(stranger)).total).toBe(0);
    await expect(cancelJob(stranger, run.id)).rejects.toThrow("no such job");
  }
});
