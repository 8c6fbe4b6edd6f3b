import { beforeAll, expect, it } from "vitest";
import { tanh } from "../ops/activations";
import { mean } from "../ops/arithmetic";
import { linear } from "../ops/linear";
import { loadRuntime } from "../runtime/runtime";
import { compile } from "./compile";
import { gradientsOf } from "./gradients";
import { read, readAll } from "./variables";

beforeAll(() => loadRuntime());

function gradient(bfloat16) {
  function run() {
    const x = read({ name: "x", shape: [32, 64], init: { normal: 1 } });
    const weights = readAll([{ name: "weight", shape: [64, 64], init: { normal: 0.1 } }]);
    return gradientsOf(weights, ({ weight }) => mean(tanh(linear(tanh(linear(x, weight)), weight)))).gradients;
  }
  const program = compile({ step: { inputs: {}, run } }, { seed: 1, bfloat16 });
  const { data } = program.run("step", {}).weight;
  program.close();
  return [...data];
}

it("gives gradients that differ from float32's by bfloat16's rounding, and no more", () => {
  const [exact, rounded] = [gradient(false), gradient(true)];
  const error = Math.hypot(...exact.map((value, at) => value - rounded[at])) / Math.hypot(...exact);
  expect(error).toBeGreaterThan(1e-4);
  expect(error).toBeLessThan(2e-2);
});
