import { cpSync, mkdtempSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { retryJob } from "@stancebench/competition/jobs/control";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { MOCK_COMMIT, startMockHub } from "@stancebench/testing/mock-hub";
import { offline } from "@stancebench/testing/offline";
import { recordedClassifier, startRunner } from "@stancebench/testing/runner";
import { scratchFolder } from "@stancebench/testing/scratch";
import { startSite } from "@stancebench/testing/site";
import { expect, it, onTestFinished, vi } from "vitest";
import { ServedSite, TASK, tarOf } from "./served-site";

vi.setConfig({ testTimeout: 600_000 });

const served = new ServedSite();
const scratch = scratchFolder();
const bert = recordedClassifier("bert");

function altered(change) {
  const folder = mkdtempSync(join(scratch, "model-"));
  cpSync(bert, folder, { recursive: true });
  change((name) => join(folder, name));
  return tarOf(folder);
}

const withConfig = (changes) =>
  altered((at) => {
    const config = JSON.parse(readFileSync(at("config.json"), "utf8"));
    writeFileSync(at("config.json"), JSON.stringify({ ...config, ...changes }));
  });

function pythonLabels(folder) {
  return JSON.parse(readFileSync(join(folder, "python-labels.json"), "utf8")).map(({ id, label }) => `${id}\t${label}`);
}

it("fails each bad model at once with its cause, then gives a good one Python's labels and their score", async () => {
  const runner = await served.addRunner("first");
  const worker = runner.worker();
  const falseHeader = altered((at) => {
    const bytes = readFileSync(at("model.safetensors"));
    bytes.writeBigUInt64LE(2n ** 40n);
    writeFileSync(at("model.safetensors"), bytes);
  });
  const bad = [
    [altered((at) => truncateSync(at("model.safetensors"), 20_000)), /cut short/],
    [falseHeader, /header/],
    [withConfig({ vocab_size: 900_000_000 }), /parameters, and the limit is/],
    [withConfig({ model_type: "gpt2", architectures: ["GPT2ForSequenceClassification"] }), /gpt2/],
  ];
  for (const [archive, message] of bad) {
    const job = await served.ended(await served.submitModel(archive));
    expect(job).toMatchObject({ attempts: 1, failure: { cause: "request", message: expect.stringMatching(message) } });
  }

  const where = ["--task", TASK, "--phase", "test", "--server", served.site.url, "--token", served.token, "--json"];
  const sent = await runBuiltCli(["submit-model", bert, "--subtask", "stance", ...where]);
  expect(sent.status, sent.stderr).toBe(0);
  const { submission } = JSON.parse(sent.stdout);
  const file = await (await served.call(`submissions/${submission.id}/file`)).text();
  expect(file.trim().split("\n").slice(1)).toEqual(pythonLabels(bert));
  writeFileSync(join(scratch, "python.tsv"), ["id\tstance", ...pythonLabels(bert)].join("\n"));
  const uploaded = await runBuiltCli(["submit", join(scratch, "python.tsv"), ...where]);
  expect(JSON.parse(uploaded.stdout).scores).toEqual({ stance: submission.scores.stance });
  expect(runner.worker()).toBe(worker);
});

it("ends a job at its time or memory limit, and lets an organiser try it under wider ones", async () => {
  const hasty = await served.addRunner("hasty", { STANCEBENCH_MODEL_MINUTES: "0.001" });
  const job = await served.submitModel(tarOf(bert));
  expect((await served.ended(job)).failure).toEqual({ cause: "limit", message: expect.stringMatching(/time limit/) });
  await hasty.stop();
  await served.addRunner("small", { STANCEBENCH_MODEL_GIB: "0.02" });
  expect((await served.call(`jobs/${job.id}/retry`, { method: "POST" })).status).toBe(403);
  await retryJob(served.organiser, job.id);
  expect((await served.ended(job)).failure.message).toMatch(/memory limit/);
});

it("refuses to start a runner that cannot see the site's files", async () => {
  await expect(served.addRunner("astray", { STANCEBENCH_STORE: "" })).rejects.toThrow("not this site's file store");
});

it("pins a hub model on arrival, and tries again when the hub fails", async () => {
  const folder = recordedClassifier("distilbert");
  const hub = await startMockHub(
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])),
  );
  const settings = { HF_ENDPOINT: hub.url, HF_TOKEN: "" };
  const site = await startSite({ ...offline(scratch), ...settings, STANCEBENCH_JOBS: "none" });
  onTestFinished(() => site.stop());
  const { token } = await site.addTeam("On the hub");
  const where = ["--task", TASK, "--phase", "test", "--subtask", "stance", "--server", site.url, "--token", token];
  const read = (path) => fetch(`${site.url}/api/v1/${path}`, { headers: { authorization: `Bearer ${token}` } });

  expect(await runBuiltCli(["submit-model", "team/absent", ...where])).toMatchObject({ status: 2 });
  const { job } = JSON.parse(
    (await runBuiltCli(["submit-model", "team/model", "--no-wait", "--json", ...where])).stdout,
  );
  expect(job.model.source).toEqual({ repo: "team/model", commit: MOCK_COMMIT });
  hub.requests.length = 0;
  hub.faults.push([200, {}]);
  const runner = await startRunner("beside", { ...settings, STANCEBENCH_HOME: site.home });
  onTestFinished(() => runner.stop());
  await expect
    .poll(async () => (await read(`jobs/${job.id}`)).json(), { timeout: 300_000, interval: 300 })
    .toHaveProperty("finishedAt");
  expect(await (await read(`jobs/${job.id}`)).json()).toMatchObject({ state: "succeeded", attempts: 2 });
  expect(new Set(hub.requests.map(({ revision }) => revision))).toEqual(new Set([MOCK_COMMIT]));
  const file = await (await read(`submissions/${job.id}/file`)).text();
  expect(file.trim().split("\n").slice(1)).toEqual(pythonLabels(folder));
  expect(await (await read(`jobs/${job.id}/log`)).text()).not.toContain(hub.url);
});
