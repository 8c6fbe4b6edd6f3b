import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installedPath } from "@stancebench/settings/installation";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";

const scratch = scratchFolder();
const model = installedPath("packages/systems/src/evaluate/recorded/roberta");
const TEST = ["--task", "sample-mandates", "--split", "test", "--subtask", "stance", "--json"];

async function json(...args) {
  const { status, stdout, stderr } = await runBuiltCli(args, { STANCEBENCH_DEVICE: "cpu" });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

it("gives a model the score of the file that Python makes with it", async () => {
  const rows = JSON.parse(readFileSync(join(model, "python-labels.json"), "utf8"));
  const file = join(scratch, "python.csv");
  writeFileSync(file, ["id,stance", ...rows.map(({ id, label }) => `${id},${label}`)].join("\n"));
  const { scores, signature, predictions } = await json("evaluate", model, ...TEST, "--out", scratch);
  expect(await json("score", file, ...TEST)).toMatchObject({ scores, signature });
  expect(readFileSync(predictions, "utf8").trim().replaceAll("\t", ",")).toBe(readFileSync(file, "utf8"));
});

it("gives a bench run, and the model that it saved, the run's own score", async () => {
  const out = join(scratch, "run");
  const set = [
    `backbone=${model}`,
    "trainItems=32",
    "pretraining.mlm=false",
    "pretraining.tcm=false",
    "pseudoLabels.enabled=false",
  ];
  const bench = ["bench", "--system", "zhegu", "--preset", "smoke", "--task", "sample-mandates", "--subtask", "stance"];
  const { runs } = await json(...bench, ...set.flatMap((each) => ["--set", each]), "--out", out, "--json");
  const { scores } = runs.find(({ split }) => split === "test");
  for (const saved of [out, join(out, "models", "stance")]) {
    expect((await json("evaluate", saved, ...TEST)).scores).toEqual(scores);
  }
});

it("tells a bad model from a wrong call and from a missing GPU", async () => {
  const cut = join(scratch, "cut");
  cpSync(model, cut, { recursive: true });
  truncateSync(join(cut, "model.safetensors"), 9000);
  const refused = await runBuiltCli(["evaluate", cut, ...TEST]);
  expect([refused.status, JSON.parse(refused.stdout).problems[0].code]).toEqual([1, "bad-model"]);
  expect((await runBuiltCli(["evaluate", model, ...TEST, "--pair", "{nothing}"])).status).toBe(2);
  const noGpu = await runBuiltCli(["evaluate", model, ...TEST, "--device", "gpu"], { CUDA_VISIBLE_DEVICES: "" });
  expect([noGpu.status, noGpu.stderr]).toEqual([3, expect.stringContaining("Cannot use a GPU")]);
});

it("has a doctor that compares XLA with the plain graph", async () => {
  const { tensorflow, checks } = await json("doctor", "--json");
  expect(tensorflow.build).toBe("cpu");
  expect(checks.map(({ xla, difference }) => [xla, difference < 1e-4])).toEqual([
    [false, true],
    [true, true],
  ]);
});
