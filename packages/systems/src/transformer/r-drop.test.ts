import { compile } from "@stancebench/nn/graph/compile";
import { float32, type Tensors } from "@stancebench/nn/graph/tensor";
import { sum } from "@stancebench/nn/ops/arithmetic";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { expect, it } from "vitest";
import { rDropLoss } from "./r-drop";

// With dropout off the two passes agree, so the parity tests cannot see this term.
it("adds α times the symmetric KL divergence of two passes to their mean loss", async () => {
  await loadRuntime();
  const run = ({ first, second }: Tensors) => {
    const passes = [first!, second!];
    return { loss: rDropLoss(() => passes.shift()!, sum, 0.5) };
  };
  const program = compile({ rDrop: { inputs: { first: float32(1, 2), second: float32(1, 2) }, run } }, { seed: 0 });
  const { loss } = program.run("rDrop", { first: Float32Array.of(0, 0), second: Float32Array.of(Math.log(3), 0) });
  program.close();
  const forward = 0.5 * Math.log(0.5 / 0.75) + 0.5 * Math.log(0.5 / 0.25);
  const backward = 0.75 * Math.log(0.75 / 0.5) + 0.25 * Math.log(0.25 / 0.5);
  expect(loss.data[0]).toBeCloseTo(Math.log(3) / 2 + (0.5 * (forward + backward)) / 2, 6);
});
