import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@stancebench/testing/scratch";
import { beforeAll, describe, expect, it } from "vitest";
import { tanh } from "../ops/activations";
import { add, mean, multiply, toFloat } from "../ops/arithmetic";
import { dropout } from "../ops/dropout";
import { linear } from "../ops/linear";
import { crossEntropy } from "../ops/losses";
import { asTensor, concat, dimension, slice } from "../ops/shapes";
import { adamW } from "../optimisers/adamw";
import { clipByGlobalNorm } from "../optimisers/gradients";
import { averageOf, updateAverages } from "../optimisers/moving-average";
import { loadRuntime, runtime } from "../runtime/runtime";
import { compile } from "./compile";
import { loop } from "./executor";
import { gradientsOf } from "./gradients";
import { interpret } from "./interpret";
import { DYNAMIC, float32, int32 } from "./tensor";
import { readAll, type Variable } from "./variables";

beforeAll(() => loadRuntime());

const variables: Variable[] = [
  { name: "hidden", shape: [8, 2], init: { normal: 1 } },
  { name: "output", shape: [2, 8], init: { uniform: 0.5 } },
  { name: "bias", shape: [2], init: "zeros" },
];
const logits = (weights, points, rate) =>
  linear(dropout(tanh(linear(points, weights.hidden)), rate), weights.output, weights.bias);

const steps = {
  train: {
    inputs: { points: float32(DYNAMIC, 2), labels: int32(DYNAMIC), rate: float32() },
    run({ points, labels, rate }) {
      const { loss, gradients } = gradientsOf(readAll(variables), (weights) =>
        mean(crossEntropy(logits(weights, points, 0.1), labels)),
      );
      adamW(clipByGlobalNorm(gradients, 1), { name: "all", variables, rate, weightDecay: 0.01 });
      updateAverages(variables, 0.9);
      return { loss };
    },
  },
  predict: {
    inputs: { points: float32(DYNAMIC, 2) },
    run: ({ points }) => ({ logits: logits(readAll(variables, averageOf), points, 0) }),
  },
};

/** Batches of 1 to 5 points, labelled by which coordinate is the larger. */
function batch(step) {
  const points = Float32Array.from({ length: 2 * (1 + (step % 5)) }, (_, at) => Math.sin(step * 17 + at * at));
  const labels = Int32Array.from({ length: points.length / 2 }, (_, row) => +(points[2 * row + 1] > points[2 * row]));
  return { points, labels, rate: 0.05 };
}

function train(program, from, to) {
  return Array.from({ length: to - from }, (_, at) => program.run("train", batch(from + at), from + at).loss.data[0]);
}

const near = (values) => [...values].map((value) => expect.closeTo(value, 4));

describe("a compiled program", () => {
  const folder = scratchFolder();

  it("learns from batches of any size, and predicts with the averaged weights", () => {
    const program = compile(steps, { seed: 1 });
    train(program, 0, 100);
    const { shape, data } = program.run("predict", { points: Float32Array.of(1, -1, -1, 1) }).logits;
    expect(shape).toEqual([2, 2]);
    expect(data[0] - data[1]).toBeGreaterThan(2);
    expect(data[3] - data[2]).toBeGreaterThan(2);
  });

  it("agrees with the eager run, dropout and averages included", () => {
    const [compiled, eager] = [compile(steps, { seed: 1 }), interpret(steps, { seed: 1 })];
    expect(train(compiled, 0, 12)).toEqual(near(train(eager, 0, 12)));
    const expected = eager.read(compiled.variables);
    for (const [name, { data }] of compiled.read(compiled.variables)) {
      expect([...data], name).toEqual(near(expected.get(name).data));
    }
    eager.close();
  });

  it("resumes from a checkpoint to the very same bits", () => {
    const unbroken = compile(steps, { seed: 1 });
    train(unbroken, 0, 5);
    unbroken.save(join(folder, "résumé"));
    const resumed = compile(steps, { seed: 1 });
    resumed.restore(join(folder, "résumé"));
    expect(train(resumed, 5, 10)).toEqual(train(unbroken, 5, 10));
    expect(resumed.read(resumed.variables)).toEqual(unbroken.read(unbroken.variables));
  });

  it("refuses a checkpoint that was cut short", () => {
    const [program, cut] = [compile(steps, { seed: 1 }), join(folder, "cut")];
    program.save(cut);
    truncateSync(
      join(
        cut,
        readdirSync(cut).find((name) => name.includes("data")),
      ),
      10,
    );
    expect(() => program.restore(cut)).toThrow(/Could not restore the checkpoint/);
  });

  it("starts from given values, and never guesses one that is missing or misshapen", () => {
    const weight: Variable = { name: "weight", shape: [2], init: "given" };
    const echo = { echo: { inputs: {}, run: () => readAll([weight]) } };
    const values = (...data) => new Map([["weight", { shape: [data.length], data: Float32Array.from(data) }]]);
    const program = compile(echo, { seed: 1, values: values(1, 2) });
    expect([...program.run("echo", {}).weight.data]).toEqual([1, 2]);
    program.write(values(3, 4));
    expect(program.read([weight])).toEqual(values(3, 4));
    expect(() => compile(echo, { seed: 1 })).toThrow("The model's weights lack weight.");
    expect(() => compile(echo, { seed: 1, values: values(1) })).toThrow("has shape [1], but the model needs [2]");
  });

  it("names an input that is wrong", () => {
    const program = compile(steps, { seed: 1 });
    expect(() => program.run("predict", { points: Float32Array.of(1, 2, 3) })).toThrow(/"points" must be float32/);
    expect(() => program.run("train", batch(0))).toThrow(/needs a step number/);
  });

  it.each([compile, interpret])("leaves no tensor behind (%#)", (build) => {
    const program = build(steps, { seed: 1 });
    train(program, 0, 1);
    const before = runtime().binding.getNumOfTensors();
    train(program, 1, 4);
    expect(runtime().binding.getNumOfTensors()).toBe(before);
  });
});

describe("random ops", () => {
  const twice = {
    inputs: { x: float32(DYNAMIC) },
    run: ({ x }) => ({ first: dropout(x, 0.1), second: dropout(x, 0.1) }),
  };
  const draw = (seed, step) => compile({ twice }, { seed }).run("twice", { x: new Float32Array(20_001).fill(1) }, step);

  it("repeat from the seed, and differ between seeds, steps and places in a step", () => {
    const { first, second } = draw(1, 0);
    expect(draw(1, 0).first).toEqual(first);
    for (const other of [second, draw(2, 0).first, draw(1, 1).first]) {
      const bothDropped = first.data.filter((value, at) => value === 0 && other.data[at] === 0).length;
      expect(Math.abs(bothDropped - 200)).toBeLessThan(60);
    }
  });

  it("drop the stated share, and keep the mean", () => {
    const { data } = draw(1, 0).first;
    expect(data.filter((value) => value === 0).length / data.length).toBeCloseTo(0.1, 2);
    expect([...new Set(data)].sort()).toEqual(near([0, 1 / 0.9]));
  });
});

describe.each([compile, interpret])("a loop (%#)", (build) => {
  const running = {
    inputs: { x: float32(DYNAMIC) },
    run({ x }) {
      const [totals] = loop(asTensor(dimension(x, 0)), [multiply(x, 0)], (index, [sofar]) => [
        concat([sofar, add(slice(x, 0, index, 1), toFloat(index))], 0),
      ]);
      return { totals };
    },
  };

  it.each([
    [[], []],
    [
      [5, 6, 7],
      [0, 0, 0, 5, 7, 9],
    ],
  ])("turns once for each of %j, with a state that grows", (x, expected) => {
    const { totals } = build({ running }, { seed: 1 }).run("running", { x: Float32Array.from(x) });
    expect([...totals.data]).toEqual(expected);
  });
});
