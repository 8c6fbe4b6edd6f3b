import { compile } from "@stancebench/nn/graph/compile";
import type { Tensors } from "@stancebench/nn/graph/tensor";
import { read } from "@stancebench/nn/graph/variables";
import { linear } from "@stancebench/nn/ops/linear";
import { slice } from "@stancebench/nn/ops/shapes";
import { secondsFor } from "../measure";
import { PEAK_ROUNDS, PEAK_SHAPE } from "./protocol";

/** The best speed of one large matrix product, in operations a second. */
export async function matrixPeak(): Promise<number> {
  const [rows, inputs, outputs] = PEAK_SHAPE;
  function run(): Tensors {
    const x = read({ name: "x", shape: [rows, inputs], init: { uniform: 1 } });
    const weight = read({ name: "weight", shape: [outputs, inputs], init: { uniform: 1 } });
    return { firstRow: slice(linear(x, weight), 0, 0, 1) };
  }
  const program = compile({ multiply: { inputs: {}, run } }, { seed: 0 });
  let best = Infinity;
  for (let round = 0; round < PEAK_ROUNDS; round++)
    best = Math.min(best, await secondsFor(() => program.run("multiply", {})));
  program.close();
  return (2 * rows * inputs * outputs) / best;
}
