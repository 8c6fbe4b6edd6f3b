import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { silentProgress } from "@stancebench/core/progress";
import { compile } from "@stancebench/nn/graph/compile";
import { scalar } from "@stancebench/nn/graph/executor";
import { gradientsOf } from "@stancebench/nn/graph/gradients";
import { readAll, type Variable } from "@stancebench/nn/graph/variables";
import { multiply, sum } from "@stancebench/nn/ops/arithmetic";
import { adamW } from "@stancebench/nn/optimisers/adamw";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { damagesTo } from "@stancebench/testing/damage";
import { scratchFolder } from "@stancebench/testing/scratch";
import { beforeAll, describe, expect, it } from "vitest";
import { filesIn } from "../harness/checksums";
import { trainShared } from "./shared-stage";
import type { Stage } from "./stage";

const scratch = scratchFolder();
const variables: Variable[] = [{ name: "weight", shape: [64], init: { normal: 1 } }];

function run() {
  const { loss, gradients } = gradientsOf(readAll(variables), ({ weight }) => sum(multiply(weight!, weight!)));
  adamW(gradients, { name: "all", variables, rate: scalar(0.1), weightDecay: 0 });
  return { loss };
}

/** Four real steps. The weights after the second are kept, so a checkpoint after the third has every kind of file. */
function stageOf(seed: number, onStep: (step: number) => void): Stage<number> {
  const program = compile({ train: { inputs: {}, run } }, { seed });
  return {
    epochs: 2,
    batches: () => [0, 1],
    step(_, { step }) {
      onStep(step);
      return { loss: program.run("train", {}).loss.data[0]!, tokens: 1 };
    },
    evaluate: () => ({ size: Math.hypot(...program.read(variables).get("weight")!.data) }),
    result: () => program.read(variables),
    save: (path) => program.save(path),
    restore: (path) => program.restore(path),
    close: () => program.close(),
  };
}

async function sit(root: string, seed = 1, stopIn?: number) {
  const controller = new AbortController();
  const [notes, steps]: [string[], number[]] = [[], []];
  const progress = { ...silentProgress, note: (line: string) => void notes.push(line) };
  const places = { folder: join(root, "run"), cache: join(root, "cache") };
  const context = { ...places, seed, config: {}, progress, signal: controller.signal };
  const onStep = (step: number) => steps.push(step) && step === stopIn && controller.abort();
  const { weights, chosen, curve } = await trainShared(context, "toy", {}, () => stageOf(seed, onStep));
  return { result: { weights: weights(), chosen, curve }, notes: notes.join("\n"), steps: steps.length };
}

const newFolder = () => mkdtempSync(join(scratch, "x-"));
const isChecksums = (file: string) => file.includes("checksums-");

function copyOf(root: string) {
  const copy = newFolder();
  cpSync(root, copy, { recursive: true });
  return copy;
}

let unbroken: Awaited<ReturnType<typeof sit>>["result"];

beforeAll(async () => {
  await loadRuntime();
  unbroken = (await sit(newFolder())).result;
});

describe.each([
  ["a checkpoint", 2, 1, 5],
  ["a cached stage", undefined, 0, 3],
])("%s", (_, stopIn, stepsLeft, fileCount) => {
  let [ours, theirs] = ["", ""];

  beforeAll(async () => {
    [ours, theirs] = [newFolder(), newFolder()];
    await Promise.allSettled([sit(ours, 1, stopIn), sit(theirs, 2, stopIn)]);
  });

  function* damagedCopies(concerns: (file: string) => boolean) {
    const [files, others] = [filesIn(ours).sort(), filesIn(theirs).sort()];
    expect([files.length, others.length]).toEqual([fileCount, fileCount]);
    for (const [at, file] of files.entries()) {
      if (!concerns(file)) continue;
      for (const [name, damage] of damagesTo(join(ours, file), join(theirs, others[at]!))) {
        const copy = copyOf(ours);
        damage(join(copy, file));
        yield { copy, file, name };
      }
    }
  }

  it("is used when it is sound", async () => {
    expect(await sit(copyOf(ours))).toMatchObject({ result: unbroken, steps: stepsLeft });
  });

  it("is trained again to the same result, whichever file is damaged, and the file is named", async () => {
    for (const { copy, file, name } of damagedCopies(() => true)) {
      const { result, notes } = await sit(copy);
      expect(result, `${file} ${name}`).toEqual(unbroken);
      if (name !== "missing" && !isChecksums(file)) expect(notes, name).toContain(join(copy, file));
      expect((await sit(copy)).steps, `${file} ${name}`).toBe(0);
    }
  });

  it("is not taken from another seed, even whole", async () => {
    const copy = copyOf(ours);
    const folderOf = (root: string) => join(root, filesIn(root).sort()[0]!, "..");
    const folder = folderOf(copy);
    rmSync(folder, { recursive: true });
    cpSync(folderOf(theirs), folder, { recursive: true });
    expect(await sit(copy)).toMatchObject({ result: unbroken, notes: expect.stringContaining("from another run") });
  });

  function withoutChecksums(copy: string) {
    for (const file of filesIn(copy).filter(isChecksums)) rmSync(join(copy, file));
    return copy;
  }

  it("is used when it was stored without checksums", async () => {
    expect(await sit(withoutChecksums(copyOf(ours)))).toMatchObject({ result: unbroken, steps: stepsLeft });
  });

  if (stopIn === undefined) return;
  it("without checksums, has its damaged state refused by TensorFlow", async () => {
    for (const { copy, name } of damagedCopies((file) => file.includes("/state."))) {
      // Two checkpoints of one shape can agree in all that TensorFlow checks.
      if (name === "from another run") continue;
      const outcome = await sit(withoutChecksums(copy)).catch((error) => error);
      if (outcome instanceof Failure) expect(outcome.message).toContain(`Delete ${copy}`);
      else expect(outcome.result, name).toEqual(unbroken);
    }
  });
});
