import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { installedPath } from "@stancebench/settings/installation";
import { scratchFolder } from "@stancebench/testing/scratch";
import { beforeAll, describe, expect, it } from "vitest";
import { findSystem } from "../catalogue";
import { asScored } from "../conversations/verdict";
import { runBench } from "../harness/bench";
import { planBench } from "../harness/plan";
import type { FinishedRun } from "../harness/run";
import { labelTable } from "../predict/label-table";

const scratch = scratchFolder();
const vectors = join(scratch, "vectors.txt");
const corpus = join(scratch, "corpus");
const listener = { progress: silentProgress, signal: new AbortController().signal };
const common = ["hiddenSize=8", "trainShare=1", "epochs=2"];
const JOINT = [...common, `vectors=${vectors}`, "postLayers=1", "branchLayers=1", "batchSize=32"];
const ULMFIT = [...common, `corpus=${corpus}`, "embeddingSize=8", "layers=1", "general.batchSize=4", "batchSize=64"];
const SETTINGS = {
  columbia: JOINT,
  ulmfit: ULMFIT,
  "columbia-final": [...JOINT.map((each) => `joint.${each}`), ...ULMFIT.map((each) => `ulmfit.${each}`)],
};

function plan(system, out, { set = [], ...request } = {}) {
  const usual = { preset: "smoke", task: "sample-rumours", out: join(scratch, out) };
  return planBench(findSystem(system), { ...usual, set: [...SETTINGS[system], ...set], ...request }, {});
}

async function bench(planned, surroundings = {}) {
  return (await runBench(await planned, { cache: join(scratch, "cache"), ...listener, ...surroundings }))[0];
}

async function interruptedAt(stage, step, planned, surroundings = {}) {
  const controller = new AbortController();
  const start = (label) => ({ update: (done) => label === stage && done === step && controller.abort(), finish() {} });
  const stopping = { progress: { note() {}, start }, signal: controller.signal };
  await expect(bench(planned, { ...surroundings, ...stopping })).rejects.toThrow("Stopped");
}

let final: FinishedRun;

beforeAll(async () => {
  writeFileSync(vectors, "the 1 0\n? 0 1\nnot -1 0\n");
  mkdirSync(corpus);
  for (const split of ["train", "valid"]) {
    cpSync(installedPath("datasets", "sample-mandates", "dev.tsv"), join(corpus, `${split}.txt`));
  }
  final = await bench(plan("columbia-final", "final"));
}, 120_000);

describe("the final entry", () => {
  it("runs every stage, and reports its vectors and perplexities", () => {
    const { curve, notes, reports } = final.record;
    const stages = ["general language model", "task language model", "stance", "joint"];
    expect([...new Set(curve.map(({ stage }) => stage))]).toEqual(stages);
    expect(notes).toEqual([
      expect.stringMatching(/^General language model .* perplexity \d+\.\d forward and \d+\.\d backward/),
      expect.stringMatching(/^Task language model .* perplexity \d+\.\d forward/),
      expect.stringMatching(/^Word vectors: vectors.txt \(2 dimensions\). They cover 3 of/),
    ]);
    const answers = JSON.parse(readFileSync(join(final.folder, reports[1].predictions), "utf8"));
    expect(Object.keys(answers)).toEqual(expect.arrayContaining(["subtaskaenglish", "subtaskbenglish"]));
  });

  it("has the veracity of the joint model, which resumes to the same answers", async () => {
    await interruptedAt("joint", 2, plan("columbia", "joint"));
    const { output, record } = await bench(plan("columbia", "joint"));
    expect(output.test.veracity).toEqual(final.output.test.veracity);
    expect(record.curve).toEqual(final.record.curve.filter(({ stage }) => stage === "joint"));
  });

  it("has the stance of ulmfit, which resumes in a language model and while thawing", async () => {
    const own = { cache: join(scratch, "own-cache") };
    await interruptedAt("general language model", 2, plan("ulmfit", "ulmfit"), own);
    await interruptedAt("stance", 5, plan("ulmfit", "ulmfit"), own);
    const { output, record } = await bench(plan("ulmfit", "ulmfit"), own);
    expect(output.test.stance).toEqual(final.output.test.stance);
    expect(record.curve).toEqual(final.record.curve.filter(({ stage }) => stage !== "joint"));
  });

  it("labels a table as the run itself did, in any order and without its parts, but only with its vectors", async () => {
    rmSync(join(final.folder, "parts"), { recursive: true });
    const { items, task } = await plan("columbia-final", "final");
    const posts = items.test.map(({ id, text, fields: { parent } }) => ({ id, text, parent })).reverse();
    const table = { name: "posts.json", bytes: Buffer.from(JSON.stringify(posts)) };
    const { rows } = await labelTable(table, { run: final.folder }, listener);
    const answers = (subtask) =>
      rows.flatMap(({ id, answers }) => (answers[subtask] ? { id, ...answers[subtask] } : []));
    for (const subtask of task.subtasks) {
      const expected = asScored(final.output.test[subtask.id], subtask).map(({ confidence, ...answer }) => ({
        ...answer,
        confidence: confidence && expect.closeTo(confidence, 5),
      }));
      expect(answers(subtask.id).reverse()).toEqual(expected);
    }

    renameSync(vectors, `${vectors}.kept`);
    writeFileSync(vectors, "the 5 5\n");
    await expect(labelTable(table, { run: final.folder }, listener)).rejects.toThrow("no longer holds the vectors");
    renameSync(`${vectors}.kept`, vectors);
  });
});

it("trains ulmfit on each subtask of a claim task, from the general language model that it already has", async () => {
  const notes = [];
  const progress = { ...silentProgress, note: (line) => notes.push(line) };
  const planned = plan("ulmfit", "claims", {
    task: "sample-mandates",
    variant: "balanced",
    seed: 2,
    set: ["epochs=1"],
  });
  const { output } = await bench(planned, { progress });
  expect(Object.keys(output.test)).toEqual(["stance", "premise"]);
  expect(notes).toContainEqual(expect.stringContaining("general language model: trained before"));
  expect(notes).toContainEqual(expect.stringMatching(/^task language model {2}step/));
});

it("never starts the joint model without word vectors", async () => {
  const foreign = join(scratch, "foreign.txt");
  writeFileSync(foreign, "Wetterbericht 1 2\n");
  const planned = plan("columbia", "foreign", { set: [`vectors=${foreign}`] });
  await expect(bench(planned)).rejects.toThrow("has no vector for any training word");
});

it("refuses to answer with a head that λ leaves untrained", async () => {
  const planned = plan("columbia", "one-head", { set: ["lambda=1"] });
  await expect(bench(planned)).rejects.toThrow("lambda=1 does not train veracity. Use --subtask stance.");
});
