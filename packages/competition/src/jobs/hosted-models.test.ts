import { Readable } from "node:stream";
import { db } from "@stancebench/db/client";
import { beforeAll, describe, expect, it } from "vitest";
import { fileStore } from "../files/store";
import { auditLog } from "../hosting/audit";
import { addPhase, deletePhase, updatePhase } from "../hosting/phases";
import { publishPhase, unpublishPhase } from "../hosting/publication";
import { deleteDraft, openTask } from "../hosting/settings";
import { getSubmission, submissionFile, teamHistory } from "../submissions/read";
import { listRefusals } from "../submissions/refusals";
import { requirePhase } from "../tasks/phases";
import { removeMember } from "../teams/teams";
import { hostContest, predictions } from "../testing/contest";
import { teamOwner, useDatabase } from "../testing/fixture";
import { asParticipant, type Viewer } from "../viewer";
import { claim, fail } from "./attempts";
import { cancelJob, retryJob } from "./control";
import { checkpointFolder } from "./files";
import { checkModel, submitModel } from "./models";
import { getJob } from "./read";
import { startReferenceRun } from "./references";
import { handIn, scoreResult } from "./results";
import { heartbeat } from "./runners";

useDatabase();

let organiser: Viewer;
let ant: Viewer;

const at = (task: string, phase = "test") => ({ task, phase });
const close = (task: string) => updatePhase(organiser, at(task), { closesAt: new Date().toISOString() });
const take = ({ id }) => claim(id, { runnerId: "runner", device: "CPU", exclusive: false, leaseSeconds: 60 });
const filesOf = async ({ id }) =>
  [...(await fileStore().list("models/")), ...(await fileStore().list("checkpoints/"))].filter((key) =>
    key.includes(id),
  );

async function host(task: string, { draft = false, ...phase } = {}) {
  organiser = await hostContest(organiser, task, { draft, phase: { acceptsModels: true, ...phase } });
}

async function sendModel(viewer: Viewer, address, teamId?: string) {
  const archive = { name: "model.zip", content: Readable.from([Buffer.from("weights")]) };
  return submitModel(viewer, await requirePhase(viewer, address), { spec: {}, teamId }, archive);
}

async function finish(attempt) {
  const base64 = Buffer.from(predictions(50, 50).files[0].bytes).toString("base64");
  await handIn(attempt, { files: [{ split: "test", name: "predictions.csv", base64 }] });
  await scoreResult(attempt);
}

beforeAll(async () => {
  [organiser, ant] = [await teamOwner("Trial"), await teamOwner("Ant")];
  const systems = [{ name: "majority", summary: "", presets: ["cpu"], variants: [] }];
  await heartbeat({ id: "runner", name: "runner", version: "1", pools: [], slots: [], systems }, 60);
});

describe("publishing", () => {
  it("waits for a model that came in time, queued or running", async () => {
    await host("waits");
    const job = await sendModel(ant, at("waits"));
    await close("waits");
    const publish = () => publishPhase(organiser, at("waits"));
    await expect(publish()).rejects.toThrow("1 model that came in time");
    const attempt = await take(job);
    await expect(publish()).rejects.toThrow("1 model that came in time");
    await finish(attempt);
    await publish();
    expect((await getSubmission(ant, job.id)).scores.answer.accuracy).toBe(50 / 89);
  });

  it("ends retries, which would move the final ranks", async () => {
    await host("retries");
    const job = await sendModel(ant, at("retries"));
    await fail(await take(job), "site", "The store did not answer.");
    await close("retries");
    await publishPhase(organiser, at("retries"));
    expect((await getJob(ant, job.id)).canRetry).toBe(false);
    for (const viewer of [ant, organiser]) await expect(retryJob(viewer, job.id)).rejects.toThrow("is published");
    await unpublishPhase(organiser, at("retries"));
    expect((await retryJob(ant, job.id)).state).toBe("queued");
  });
});

describe("an organiser", () => {
  it("is audited for retrying or cancelling a job, and a team is not", async () => {
    await host("audited");
    const [first, second] = [await sendModel(ant, at("audited")), await sendModel(ant, at("audited"))];
    await fail(await take(first), "limit", "Out of time.");
    await retryJob(organiser, first.id);
    await cancelJob(organiser, first.id);
    await cancelJob(ant, second.id);
    expect((await auditLog(organiser, "audited")).entries.slice(0, 2).map(({ summary }) => summary)).toEqual([
      "Cancelled Ant's model model.zip",
      "Retried Ant's model model.zip",
    ]);
  });

  it("cannot send a model in a team's name", async () => {
    await expect(sendModel(organiser, at("audited"), ant.teams[0].id)).rejects.toThrow("cannot act for that team");
  });

  it("sees a model that was turned away, whether it was sent or only announced", async () => {
    await host("late");
    await close("late");
    await expect(sendModel(ant, at("late"))).rejects.toThrow("closed");
    await expect(checkModel(ant, await requirePhase(ant, at("late")), { spec: {} })).rejects.toThrow("closed");
    const logged = { team: "Ant", fileName: "(a model)", reason: expect.stringContaining("closed") };
    expect((await listRefusals(organiser, "late")).refusals).toMatchObject([logged, logged]);
  });
});

it("keeps a model's predictions of withheld texts from its team", async () => {
  await host("withheld", { withholdsItems: true });
  const job = await sendModel(ant, at("withheld"));
  await finish(await take(job));
  const { submissions } = await teamHistory(ant, ant.teams[0].id, at("withheld"));
  expect(submissions).toMatchObject([{ scores: { answer: { accuracy: 0.5155 } }, file: undefined }]);
  expect(await submissionFile(ant, job.id)).toBeUndefined();
  expect((await submissionFile(organiser, job.id)).name).toBe("predictions.csv");
});

it("keeps a waiting model when the last member of its team leaves", async () => {
  await host("left");
  const leaver = await teamOwner("Leaver");
  const job = await sendModel(leaver, at("left"));
  await removeMember(leaver, leaver.teams[0].id, leaver.user.id);
  expect(await getJob(organiser, job.id)).toMatchObject({ state: "queued", team: "Leaver" });
});

describe("jobs and their files", () => {
  it("go when a draft opens, so that a trial model which ends later scores nothing", async () => {
    await host("opened", { draft: true });
    const job = await sendModel(asParticipant(organiser), at("opened"));
    const run = await startReferenceRun(organiser, "opened", { system: "majority", preset: "cpu" });
    const attempt = await take(job);
    expect(await filesOf(job)).toHaveLength(1);
    await openTask(organiser, "opened");
    await finish(attempt);
    expect([await getJob(organiser, job.id), await filesOf(job)]).toEqual([undefined, []]);
    expect(await db().submission.count({ where: { id: job.id } })).toBe(0);
    expect((await getJob(organiser, run.id)).state).toBe("queued");
  });

  it("go with their phase, and with their draft", async () => {
    await host("deleted", { draft: true });
    await addPhase(organiser, "deleted", { id: "extra", title: "Extra", split: "test", acceptsModels: true });
    const job = await sendModel(organiser, at("deleted", "extra"));
    await deletePhase(organiser, at("deleted", "extra"));
    expect(await filesOf(job)).toEqual([]);
    const run = await startReferenceRun(organiser, "deleted", { system: "majority", preset: "cpu" });
    await fileStore().write(`${checkpointFolder(run.id)}weights`, Readable.from([Buffer.from("weights")]));
    await deleteDraft(organiser, "deleted");
    expect(await filesOf(run)).toEqual([]);
  });
});
