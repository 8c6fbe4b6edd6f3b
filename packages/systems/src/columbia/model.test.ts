import { compile } from "@stancebench/nn/graph/compile";
import { gradientsOf } from "@stancebench/nn/graph/gradients";
import { interpret } from "@stancebench/nn/graph/interpret";
import { readAll } from "@stancebench/nn/graph/variables";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { expectGradients, near, valuesOf } from "@stancebench/testing/recorded-values";
import { beforeAll, describe, expect, it } from "vitest";
import { Vocabulary } from "../words/vocabulary";
import { batchOf } from "./batches";
import { columbia } from "./entry";
import { inputSpecs, jointVariables } from "./model";
import { readConversations } from "./readings";
import recorded from "./recorded/pytorch.json";
import { jointLoss, predictStep, TARGET_SPECS } from "./steps";
import { batchTargets } from "./targets";

beforeAll(() => loadRuntime());

const { batch: given } = recorded;
const config = { ...columbia.presets.smoke, ...recorded.config };
const sizes = { trainableWords: 6, dimensions: 3, classes: { stance: 4, veracity: 3 } };
const options = { seed: 0, values: valuesOf(recorded.weights) };
const lexicon = {
  dimensions: 3,
  vectors: new Map(
    given.trainableIds.map((_, word) => [`${word}`, Float32Array.from(given.vectors.slice(3 * word, 3 * word + 3))]),
  ),
  trainable: new Vocabulary(["<unk>", ...[1, 2, 3, 4, 5].map((id) => `${given.trainableIds.indexOf(id)}`)]),
};
const conversations = {
  ids: given.posts.map((_, post) => `${post}`),
  words: given.posts.map((words) => words.map(String)),
  threads: [{ id: "0", branches: given.branches }],
};

function backward(build, changes = {}, posts = conversations, start = options) {
  const changed = { ...config, ...changes };
  const step = {
    inputs: { ...inputSpecs(sizes), ...TARGET_SPECS },
    run(inputs) {
      const all = readAll(jointVariables(changed, sizes));
      const { loss, gradients } = gradientsOf(all, (weights) => jointLoss(weights, inputs, changed));
      return { loss, ...gradients };
    },
  };
  const batch = batchOf(given.branches, posts, lexicon);
  const unweighted = (labels) => labels.map((label) => ({ label, weight: 1 }));
  const targets = batchTargets(
    batch,
    { stance: unweighted(given.stance), veracity: unweighted(given.veracity) },
    changed,
  );
  return build({ step }, start).run("step", { ...batch.inputs, ...targets });
}

describe("the joint model", () => {
  it.each([1, 2, 4])("gives PyTorch's logits, %i branches to a batch", async (batchSize) => {
    const program = compile({ predict: predictStep(config, sizes) }, options);
    const readings = await readConversations(program, conversations, lexicon, new AbortController().signal, batchSize);
    const inBranchOrder = (head, posts) => posts.flatMap((post) => [...readings[head][post].shift()]);
    expect(inBranchOrder("stance", given.branches.flat())).toEqual(near(recorded.stance));
    expect(
      inBranchOrder(
        "veracity",
        given.branches.map(([source]) => source),
      ),
    ).toEqual(near(recorded.veracity));
  });

  it.each([compile, interpret])("gives PyTorch's loss and gradients (%#: compiled, then eager)", (build) => {
    expectGradients(backward(build), recorded);
  });

  it("has finite gradients from the start on long runs of words that have no vector", () => {
    const words = conversations.words.map((known) => [...Array(40).fill("unheard-of"), ...known]);
    const gradients = Object.values(backward(compile, {}, { ...conversations, words }, { seed: 0 }));
    expect(gradients.flatMap(({ data }) => [...data]).filter((value) => !Number.isFinite(value))).toEqual([]);
  });

  it.each([
    [1, "stance", "veracity"],
    [0, "veracity", "stance"],
  ])("with λ = %i trains the %s head and leaves the %s head without a gradient", (lambda, trained, idle) => {
    const moved = Object.entries(backward(compile, { lambda }))
      .filter(([, { data }]) => data.some((value) => value !== 0))
      .map(([name]) => name.split(".")[0]);
    expect(moved).toEqual(expect.arrayContaining([trained, "post", "words"]));
    expect(moved).not.toContain(idle);
  });
});
