// What can be known of the GPU's path without one. Each system runs for real, and each of its steps is checked once.
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { trace } from "@stancebench/nn/graph/trace";
import { TENSORFLOW_VERSION } from "@stancebench/nn/runtime/platform";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it, vi } from "vitest";
import registry from "../../../nn/src/device/recorded/gpu-kernels.json";
import { findSystem } from "../catalogue";
import { evaluateModel } from "../evaluate/evaluate";
import { runBench } from "../harness/bench";
import { planBench } from "../harness/plan";

const scratch = scratchFolder();
const dump = join(scratch, "xla");
mkdirSync(dump);
// XLA's record of what it compiles is the proof that it did. Optimising machine code would only slow the test.
process.env.XLA_FLAGS = `--xla_dump_to=${dump} --xla_dump_hlo_as_text --xla_backend_optimization_level=0`;

const listener = { progress: silentProgress, signal: new AbortController().signal };
const tiny = (family) => join(import.meta.dirname, "..", "evaluate", "recorded", family);
const checked = new Map();

/** Relative to how far the expected values are from `start`. */
function error(names, actual, expected, start?) {
  let [wrong, moved] = [0, 0];
  for (const name of names) {
    const [ours, from] = [actual.get(name).data, start?.get(name).data];
    for (const [at, value] of expected.get(name).data.entries()) {
      wrong += (ours[at] - value) ** 2;
      moved += (value - (from?.[at] ?? 0)) ** 2;
    }
  }
  return wrong === 0 ? 0 : Math.sqrt(wrong / moved);
}

function productsCompiled() {
  const modules = readdirSync(dump).filter((name) => name.endsWith(".before_optimizations.txt"));
  const count = modules.reduce(
    (sum, name) => sum + readFileSync(join(dump, name), "utf8").split(" dot(").length - 1,
    0,
  );
  for (const name of readdirSync(dump)) rmSync(join(dump, name), { recursive: true });
  return count;
}

const isText = ({ attributes }) => attributes.dtype?.type === "string";

function hasGpuKernel({ op, attributes }) {
  // An attribute that is left out has TensorFlow's default, which is int32 wherever a kernel constrains it.
  const fits = ([name, types]) => types.includes(attributes[name]?.type ?? "int32");
  return registry.ops[op]?.some((kernel) => Object.entries(kernel).every(fits));
}

vi.mock("./speed", () => ({ measureSpeed: () => 1e11 }));
vi.mock("@stancebench/nn/graph/compile", async (original) => {
  const actual = await original();
  function compile(steps, options) {
    const plain = actual.compile(steps, { ...options, target: { device: "cpu", xla: false } });
    const run = plain.run.bind(plain);
    const seen = new Set();
    plain.run = (name, feeds, stepNumber) => {
      if (seen.has(name) || feeds.rate === 0 || feeds.rateFactor === 0) return run(name, feeds, stepNumber);
      seen.add(name);
      const { nodes } = trace({ [name]: steps[name] }, 0);
      const key = `${name} ${nodes.filter(({ xlaScope }) => xlaScope).map(({ op }) => op)}`;
      if (checked.has(key)) return run(name, feeds, stepNumber);

      const start = plain.read(plain.variables);
      const fused = actual.compile(steps, { ...options, values: start, target: { device: "cpu", xla: true } });
      const [expected, results] = [run(name, feeds, stepNumber), fused.run(name, feeds, stepNumber)];
      const [ours, theirs] = [fused, plain].map((program) => program.read(plain.variables));
      fused.close();
      const moments = [...start.keys()].filter((each) => each.startsWith("adamw/first/"));
      const weights = [...start.keys()].filter((each) => !each.startsWith("adamw/"));
      checked.set(key, {
        name,
        products: productsCompiled(),
        marked: nodes.filter(({ op, xlaScope }) => xlaScope && op.includes("MatMul")).length,
        outputs: error(Object.keys(expected), new Map(Object.entries(results)), new Map(Object.entries(expected))),
        gradients: error(moments, ours, theirs, start),
        updates: error(weights, ours, theirs, start),
        cpuOnly: [...new Set(nodes.filter((node) => !isText(node) && !hasGpuKernel(node)).map(({ op }) => op))].sort(),
      });
      return expected;
    };
    return plain;
  }
  return { ...actual, compile };
});

async function bench(system, task, set) {
  const plan = await planBench(
    findSystem(system),
    { preset: "smoke", task, subtask: "stance", set, out: join(scratch, system) },
    {},
  );
  await runBench(plan, { cache: join(scratch, "cache"), ...listener });
}

const WORK = {
  zhegu: () =>
    bench("zhegu", "sample-mandates", [
      ...[`backbone=${tiny("bert")}`, "layers=1", "maxLength=32", "trainItems=96", "pseudoLabels.enabled=false"],
      "fineTuning.epochs=1",
    ]),
  thread: () => bench("thread", "sample-rumours", [`backbone=${tiny("roberta")}`, "layers=1"]),
  columbia: () =>
    bench("columbia", "sample-rumours", [`vectors=${tiny("bert")}`, "postLayers=1", "branchLayers=1", "epochs=1"]),
  ulmfit: () =>
    bench("ulmfit", "sample-rumours", [
      "general.epochs=0",
      "layers=1",
      "epochs=2",
      "tuning.batchSize=4",
      "batchSize=64",
    ]),
  evaluate: () =>
    evaluateModel(tiny("distilbert"), { task: "sample-mandates", split: "dev", spec: { subtask: "stance" } }, listener),
};

it("has the kernel registry of the TensorFlow that is installed", () => {
  expect(registry.tensorflow).toBe(TENSORFLOW_VERSION);
  expect(hasGpuKernel({ op: "MatMul", attributes: { T: { type: "int16" } } })).toBe(false);
});

it.each([
  ["zhegu", 2],
  ["thread", 1],
  ["columbia", 1],
  ["ulmfit", 3],
  ["evaluate", 0],
])("%s: XLA agrees with the plain graph, and each op has a GPU kernel", async (system, trainingSteps) => {
  checked.clear();
  await WORK[system]();
  const steps = [...checked.values()];
  if (process.env.STANCEBENCH_PARITY) console.info(system, process.cpuUsage(), JSON.stringify(steps));
  expect(steps.filter(({ name }) => name.startsWith("train")).length).toBeGreaterThanOrEqual(trainingSteps);
  expect(steps.map(({ name }) => name)).toContain("predict");
  for (const { name, products, marked, outputs, gradients, updates, cpuOnly } of steps) {
    // Gradients that nothing needs are pruned, so only a prediction keeps every product that was traced.
    expect(products, name).toBeGreaterThanOrEqual(name === "predict" ? marked : 1);
    expect(outputs, name).toBeLessThan(1e-4);
    expect(gradients, name).toBeLessThan(1e-4);
    // Adam magnifies the rounding error of gradients that should be zero.
    expect(updates, name).toBeLessThan(2e-2);
    // Checkpoints are files, so the host writes them, and holds their names as text.
    expect(cpuOnly, name).toEqual(["RestoreV2", "SaveV2"]);
  }
});
