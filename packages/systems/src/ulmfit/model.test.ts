import { compile } from "@stancebench/nn/graph/compile";
import { gradientsOf } from "@stancebench/nn/graph/gradients";
import { interpret } from "@stancebench/nn/graph/interpret";
import { readAll } from "@stancebench/nn/graph/variables";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { expectGradients, near, valuesOf } from "@stancebench/testing/recorded-values";
import { beforeAll, describe, expect, it } from "vitest";
import { batchOf } from "./batches";
import { classifierGroups, classifierLoss, LABELLED_SPECS, predictStep, trainStep } from "./classifier";
import { languageGroups, languageLoss, languageSteps, WINDOW_SPECS } from "./language-model";
import recorded from "./recorded/pytorch.json";
import { Windows } from "./windows";

beforeAll(() => loadRuntime());

function gradientStep(inputs, groups, lossOf) {
  const run = (fed) => {
    const { loss, gradients } = gradientsOf(readAll(groups.flat()), (weights) => lossOf(weights, fed));
    return { loss, ...gradients };
  };
  return { inputs, run };
}

describe("the language models", () => {
  const model = { ...recorded.config, words: 9, streams: 2 };
  const options = { seed: 0, values: valuesOf(recorded.language.weights) };
  const text = Int32Array.from(recorded.language.stream);

  it.each([compile, interpret])(
    "give PyTorch's loss and gradients on a second window (%#: compiled, then eager)",
    (build) => {
      const step = gradientStep(WINDOW_SPECS, languageGroups(model), (weights, fed) =>
        languageLoss(weights, fed, model),
      );
      const program = build({ step }, options);
      const windows = new Windows(text, 2, 3);
      // Starting the text again must forget the state.
      for (const index of [0, 1, 0]) program.run("step", windows.at(index));
      expectGradients(program.run("step", windows.at(1)), recorded.language);
    },
  );

  it("are as surprised by a text in two windows as in one", () => {
    const program = compile({ evaluate: languageSteps(model, "uniform").evaluate }, options);
    const surprise = (length, index) => program.run("evaluate", new Windows(text, 2, length).at(index)).reverse.data[0];
    expect((surprise(3, 0) + surprise(3, 1)) / 2).toBeCloseTo(surprise(6, 0), 5);
  });
});

describe("the classifier", () => {
  const { classifier } = recorded;
  const model = { ...recorded.config, words: 9, classes: 3 };
  const options = { seed: 0, values: valuesOf(classifier.weights) };
  const instances = classifier.instances.map((ids) => ({ ids, postLength: Math.min(2, ids.length) }));
  const labelled = {
    ...batchOf(instances, "branch"),
    labels: Int32Array.from(classifier.labels),
    labelWeights: new Float32Array(4).fill(1 / 4),
  };

  it.each([compile, interpret])("gives PyTorch's loss and gradients (%#: compiled, then eager)", (build) => {
    const lossOf = (weights, fed) => classifierLoss(weights, fed, model);
    const step = gradientStep(LABELLED_SPECS, classifierGroups(model), lossOf);
    expectGradients(build({ step }, options).run("step", labelled), classifier);
  });

  it("gives PyTorch's logits, whatever else is in the batch", () => {
    const program = compile({ predict: predictStep(model) }, options);
    const logits = (batch, pooling) => [...program.run("predict", batchOf(batch, pooling)).logits.data];
    const alone = (pooling) => instances.flatMap((instance) => logits([instance], pooling));
    expect(logits(instances, "branch")).toEqual(near(classifier.logits));
    expect(alone("branch")).toEqual(near(classifier.logits));
    expect(logits(instances, "post")).toEqual(near(alone("post")));
    expect(logits(instances, "post")).not.toEqual(near(classifier.logits));
  });

  it("moves each thawed layer 2.6 times less than the one above, and no frozen one", () => {
    const program = compile({ train: trainStep(model, 3, "discriminative") }, options);
    program.run("train", { ...labelled, rate: 0.1 });
    // Adam's first step is as long as its rate.
    const moved = classifierGroups(model).map((group) => {
      const changes = [...program.read(group)].flatMap(([name, { data }]) =>
        Array.from(data, (value, at) => Math.abs(value - options.values.get(name).data[at])),
      );
      return Math.max(...changes);
    });
    expect(moved).toEqual(near([0.1, 0.1 / 2.6, 0.1 / 2.6 ** 2, 0]));
  });
});
