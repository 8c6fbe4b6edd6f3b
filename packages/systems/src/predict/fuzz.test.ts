import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { silentProgress } from "@stancebench/core/progress";
import { damagesTo } from "@stancebench/testing/damage";
import { scratchFolder } from "@stancebench/testing/scratch";
import { beforeAll, expect, it } from "vitest";
import { findSystem } from "../catalogue";
import { runBench } from "../harness/bench";
import { planBench } from "../harness/plan";
import { modelFilesIn } from "../harness/run-checksums";
import { writeTinyBackbone } from "../transformer/recorded/tiny-backbone";
import { labelTable } from "./label-table";

const scratch = scratchFolder();
const [backbone, ours, theirs] = [join(scratch, "backbone"), join(scratch, "ours"), join(scratch, "theirs")];
const listener = { progress: silentProgress, signal: new AbortController().signal };
const OFF = ["pretraining.mlm", "pretraining.tcm", "fineTuning.fgm", "fineTuning.rDrop", "pseudoLabels.enabled"];
const TINY = [`backbone=${backbone}`, "layers=1", "maxLength=16", "trainItems=16", ...OFF.map((key) => `${key}=false`)];

async function bench(out: string, changes = {}) {
  const request = { preset: "smoke", task: "sample-mandates", subtask: "stance", set: TINY, out, ...changes } as const;
  const plan = await planBench(findSystem("zhegu"), request, {});
  const [run] = await runBench(plan, { cache: join(scratch, "cache"), ...listener });
  return run!.record.reports.map(({ scores }) => scores);
}

function label(run: string) {
  const bytes = Buffer.from(JSON.stringify([{ text: "not my masks", claim: "face masks" }]));
  return labelTable({ name: "rows.json", bytes }, { run }, listener);
}

function copyOfRun() {
  const copy = mkdtempSync(join(scratch, "copy-"));
  cpSync(ours, copy, { recursive: true });
  return copy;
}

function* damagedCopies(files: string[]) {
  for (const file of files) {
    for (const [name, damage] of damagesTo(join(ours, file), join(theirs, file))) {
      const copy = copyOfRun();
      damage(join(copy, file));
      yield { copy, file, name };
    }
  }
}

let scores: unknown;
let labels: unknown;

beforeAll(async () => {
  writeTinyBackbone(backbone);
  scores = await bench(ours);
  await bench(theirs, { seed: 2 });
  labels = await label(ours);
});

it("refuses to label with a run that has any damaged file, and names the file", async () => {
  expect(modelFilesIn(ours)).toHaveLength(5);
  for (const { copy, file, name } of damagedCopies(["run.json", "task.json", ...modelFilesIn(ours)])) {
    const error = await label(copy).catch((error) => error);
    expect(error, `${file} ${name}`).toBeInstanceOf(Failure);
    expect(error.message, name).toContain(file);
  }
});

it("gives a finished run's own scores again, or a refusal that says what to delete", async () => {
  const outcomes = new Set();
  for (const { copy, file, name } of damagedCopies(["state.json", "output.json", "run.json", "checksums.json"])) {
    const outcome = await bench(copy).catch((error) => error);
    outcomes.add(outcome instanceof Failure);
    if (outcome instanceof Failure) expect(outcome.message).toMatch(new RegExp(`${copy}.*delete`, "i"));
    else expect(outcome, `${file} ${name}`).toEqual(scores);
  }
  expect(outcomes).toEqual(new Set([true, false]));
});

it("mends a damaged model with --fresh, and labels with a run that has no checksums", async () => {
  const { copy } = damagedCopies(["models/stance/model.safetensors"]).next().value!;
  await bench(copy, { fresh: true });
  expect(await label(copy)).toEqual(labels);
  rmSync(join(copy, "checksums.json"));
  expect(await label(copy)).toEqual(labels);
});
