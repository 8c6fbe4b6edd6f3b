import { compile } from "@stancebench/nn/graph/compile";
import { read } from "@stancebench/nn/graph/variables";
import { sum } from "@stancebench/nn/ops/arithmetic";
import { matMul } from "@stancebench/nn/ops/linear";

const SIZE = 1024;
const REPEATS = 8;

/** Floating-point operations a second in matrix products, as busy as the machine is now. For estimates of time. */
export function measureSpeed(): number {
  function run(): { total: ReturnType<typeof sum> } {
    const matrix = read({ name: "matrix", shape: [SIZE, SIZE], init: "ones" });
    return { total: sum(matMul(matrix, matrix)) };
  }
  const program = compile({ multiply: { inputs: {}, run } }, { seed: 0 });
  program.run("multiply", {});
  const began = performance.now();
  for (let repeat = 0; repeat < REPEATS; repeat++) program.run("multiply", {});
  const seconds = (performance.now() - began) / 1e3;
  program.close();
  return (REPEATS * 2 * SIZE ** 3) / seconds;
}
