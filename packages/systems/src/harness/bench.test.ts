import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { findTask } from "@stancebench/tasks/catalogue";
import { referenceRuns } from "@stancebench/tasks/reference";
import { readRunRecord } from "@stancebench/tasks/run-record";
import { scratchFolder } from "@stancebench/testing/scratch";
import { beforeEach, describe, expect, it } from "vitest";
import * as z from "zod";
import { runBench } from "./bench";
import { resolveConfig } from "./config";
import { keepAsReference } from "./keep-reference";
import { nameOf } from "./naming";
import { planBench } from "./plan";
import { summarise } from "./summary";

const scratch = scratchFolder();
const newFolder = () => mkdtempSync(join(scratch, "out-"));
const TASK = "sample-mandates";

const inputs = [];
beforeEach(() => {
  inputs.length = 0;
});

/** Gives every item one label, which the seed and `shift` pick. */
function constantAnswers(input) {
  inputs.push(input);
  const { subtasks, dev, test, seed, config } = input;
  const answer = (items) =>
    Object.fromEntries(
      subtasks.map(({ id, labels }) => [
        id,
        items.map((item) => ({ id: item.id, label: labels[(seed + config.shift) % labels.length] })),
      ]),
    );
  return { dev: answer(dev), test: answer(test), notes: [`Read ${config.words.file} once.`] };
}

const config = { shift: 0, words: { file: "none", frozen: true } };
const figure = { task: TASK, split: "dev", subtask: "stance", metric: "zhegu_f1", value: 0.5 };
const constant = {
  name: "constant",
  defaultTask: TASK,
  subtasksOf: (task) => task.subtasks,
  configSchema: z.strictObject({
    shift: z.number().int().min(0),
    words: z.object({ file: z.string(), frozen: z.boolean() }),
  }),
  presets: { smoke: config, cpu: config, paper: { ...config, shift: 9 } },
  variants: { thawed: { words: { frozen: false } } },
  paper: [figure, { ...figure, task: "smm4h2022", value: 0.9 }],
  ablation: [
    { name: "base", changes: {} },
    { name: "same", changes: { shift: 0 } },
    { name: "shifted", changes: { shift: 1 }, subtasks: ["stance"], paper: [figure] },
  ],
  load: async () => async (input) => constantAnswers(input),
};
const doing = (run) => ({ ...constant, load: async () => run });

async function bench(request, system = constant, signal = new AbortController().signal) {
  const plan = await planBench(system, { preset: "cpu", out: newFolder(), ...request }, {});
  const runs = await runBench(plan, { cache: scratch, progress: silentProgress, signal });
  return { plan, runs, summary: summarise(plan.task, runs) };
}

describe("a configuration", () => {
  it("takes a number for a setting whose preset value is a word", () => {
    const system = {
      ...constant,
      configSchema: z.object({ items: z.union([z.literal("all"), z.int()]) }),
      presets: { cpu: { items: "all" } },
    };
    expect(resolveConfig(system, { preset: "cpu", set: ["items=32"] })).toEqual({ items: 32 });
  });

  it("takes the preset, the variant and then --set", () => {
    expect(resolveConfig(constant, { preset: "paper", variant: "thawed", set: ["words.file=300"] })).toEqual({
      shift: 9,
      words: { file: "300", frozen: false },
    });
  });

  it.each([
    [{ set: ["shfit=1"] }, /no setting shfit.*shift, words.file and words.frozen/],
    [{ set: ["words.size=1"] }, /no setting words.size/],
    [{ set: ["shift=-1"] }, /shift: Too small/],
    [{ set: ["shift"] }, /key=value/],
    [{ variant: "warm" }, /Choose thawed/],
    [{ subtask: "veracity" }, /Choose stance or premise/],
  ])("refuses %j before anything runs", async (request, message) => {
    await expect(bench(request)).rejects.toThrow(message);
    expect(inputs).toEqual([]);
  });
});

describe("a run", () => {
  it("hides test labels, and records how to repeat it", async () => {
    const out = newFolder();
    await bench({ out, subtask: "stance", variant: "thawed", seed: 4, set: ["words.file=my words"] });
    expect(inputs[0].test.some((item) => "labels" in item)).toBe(false);
    const record = readRunRecord(out);
    expect(record.command).toBe(
      `stancebench bench --system constant --task ${TASK} --subtask stance --preset cpu --variant thawed --seed 4 --set 'words.file=my words'`,
    );
    expect(record.reports.map(({ predictions }) => predictions)).toEqual([
      "dev/predictions.tsv",
      "test/predictions.tsv",
    ]);
    expect(readFileSync(join(out, "test/predictions.tsv"), "utf8")).toMatch(/^id\tstance\nm-test-1\tAGAINST\n/);
  });

  it("is reused when finished, unless it is to be fresh", async () => {
    const out = newFolder();
    const tuning = await bench({ out, devOnly: true });
    expect(tuning.summary.map(({ split }) => split)).not.toContain("test");
    writeFileSync(join(out, "checkpoint"), "");
    await bench({ out });
    await bench({ out, devOnly: true });
    expect([inputs.length, readRunRecord(out).reports.length]).toEqual([1, 2]);
    await bench({ out, fresh: true });
    expect([inputs.length, existsSync(join(out, "checkpoint"))]).toEqual([2, false]);
  });

  it("finds its files again after Ctrl-C", async () => {
    const out = newFolder();
    const controller = new AbortController();
    const system = doing(async (input) => {
      if (existsSync(join(input.folder, "checkpoint"))) return constantAnswers(input);
      writeFileSync(join(input.folder, "checkpoint"), "");
      controller.abort();
      input.signal.throwIfAborted();
    });
    await expect(bench({ out }, system, controller.signal)).rejects.toThrow(/Stopped. Repeat the command/);
    expect(existsSync(join(out, "run.json"))).toBe(false);
    expect((await bench({ out }, system)).runs[0].record.reports).toHaveLength(2);
  });

  it("never takes over another run's folder, or a folder of other things", async () => {
    const out = newFolder();
    await bench({ out });
    const before = readFileSync(join(out, "run.json"), "utf8");
    await expect(bench({ out, seed: 2, set: ["shift=1"], fresh: true })).rejects.toThrow(
      /another seed and config.shift/,
    );
    await expect(bench({ out, seeds: 2 })).rejects.toThrow(/holds a single run/);
    expect(readFileSync(join(out, "run.json"), "utf8")).toBe(before);

    const mine = newFolder();
    writeFileSync(join(mine, "notes.txt"), "");
    await bench({ out: mine, fresh: true });
    expect(readdirSync(mine)).toEqual([expect.stringMatching(/^constant-cpu-seed1-/), "notes.txt"]);
  });

  it("waits for no dead process, and shares with no live one", async () => {
    const out = newFolder();
    writeFileSync(join(out, ".lock"), `${process.ppid} ${hostname()}`);
    await expect(bench({ out })).rejects.toThrow(/is running in/);
    writeFileSync(join(out, ".lock"), `${2 ** 30} ${hostname()}`);
    expect((await bench({ out })).runs).toHaveLength(1);
  });

  it("fails, and is not finished, when the system skips an item", async () => {
    const out = newFolder();
    const system = doing(async (input) => constantAnswers({ ...input, test: input.test.slice(1) }));
    await expect(bench({ out }, system)).rejects.toThrow(/was refused.*m-test-1/s);
    await bench({ out });
    expect(inputs).toHaveLength(2);
  });

  it("can be made of other systems' runs", async () => {
    const system = doing(async ({ runPart }) => {
      const [first, second] = [await runPart(constant, config), await runPart(constant, { ...config, shift: 1 })];
      await runPart(constant, config);
      const joined = (split) => ({ stance: first[split].stance, premise: second[split].premise });
      return { dev: joined("dev"), test: joined("test") };
    });
    const { runs } = await bench({ fresh: true }, { ...system, name: "joined" });
    expect(readFileSync(join(runs[0].folder, "dev/predictions.tsv"), "utf8")).toContain("m-dev-1\tAGAINST\t0\n");
    expect(inputs).toHaveLength(2);
  });

  it("is kept as a reference with no path of this machine, and replaces no other", async () => {
    const task = newFolder();
    cpSync(findTask(TASK).folder, task, { recursive: true });
    const { plan, runs } = await bench({ task, set: [`words.file=${scratch}/glove.txt`] });
    expect(nameOf(plan, runs[0].plan)).toMatch(/^constant-cpu-\w{6}$/);
    await keepAsReference(plan.task, runs[0], "mine");
    const kept = referenceRuns(plan.task).find(({ name }) => name === "mine");
    expect(JSON.stringify(kept.record)).not.toContain(scratch);
    expect(kept.record).toMatchObject({ config: { words: { file: "glove.txt" } }, notes: ["Read glove.txt once."] });
    expect(kept.files.map(({ path }) => existsSync(path))).toEqual([true, true]);
    await expect(keepAsReference(plan.task, runs[0], "tfidf")).rejects.toThrow(/holds another run/);
  });
});

describe("a summary", () => {
  it("gives the mean and spread over seeds, with the paper's figure beside its own metric only", async () => {
    const { runs, summary } = await bench({ seed: 0, seeds: 2 });
    const [a, b] = runs.map(({ record }) => record.reports[0].scores.stance.zhegu_f1);
    expect(a).not.toBe(b);
    expect(summary.filter(({ paper }) => paper.length > 0)).toEqual([
      {
        split: "dev",
        subtask: "stance",
        metric: "zhegu_f1",
        seeds: 2,
        mean: expect.closeTo((a + b) / 2, 12),
        spread: expect.closeTo(Math.abs(a - b) / Math.SQRT2, 12),
        paper: [{ value: 0.5 }],
      },
    ]);
  });

  it("of an ablation is on dev alone, and equal rows share a run", async () => {
    const { summary } = await bench({ ablation: true });
    expect(new Set(summary.map(({ row, split, subtask }) => `${row} ${split} ${subtask}`))).toEqual(
      new Set(["base dev stance", "base dev premise", "same dev stance", "same dev premise", "shifted dev stance"]),
    );
    expect(inputs).toHaveLength(2);
  });
});
