import { createRequire } from "node:module";
import { join } from "node:path";
import util from "node:util";
import { Failure } from "@stancebench/core/errors";
import { type Progress, silentProgress } from "@stancebench/core/progress";
import { counted } from "@stancebench/core/wording";
import { readSettings } from "@stancebench/settings/settings";
import type * as TensorFlowJs from "@tensorflow/tfjs-node-gpu";
import type { TensorMetadata, TFJSBinding } from "@tensorflow/tfjs-node-gpu/dist/tfjs_binding";
import { chooseDevice, withoutGpu } from "../device/choice";
import type { Gpu } from "../device/driver";
import { LOADER_FILE } from "./build";
import { environmentFor } from "./environment";
import { whyNoGpu } from "./gpu-fault";
import { installRuntime } from "./install";
import { type Build, TFJS_PACKAGE } from "./platform";

/** Matrix products use TF32 from this compute capability on. */
const TF32_CAPABILITY = 8;

/** What we use of the package's Node back end, whose typings keep it private. */
interface NodeBackend {
  binding: TFJSBinding;
  getInputTensorIds(tensors: readonly TensorFlowJs.Tensor[]): number[];
  createOutputTensor(metadata: TensorMetadata): TensorFlowJs.Tensor;
}

/** Where and how a compiled program runs. */
export interface Target {
  device: "cpu" | "gpu";
  xla: boolean;
}

export interface Runtime {
  tf: typeof TensorFlowJs;
  backend: NodeBackend;
  binding: TFJSBinding;
  /** Hands the pages that malloc holds free back to the system. */
  releaseFreeMemory(): void;
  build: Build;
  folder: string;
  target: Target;
  /** For people: "CPU, 2 threads, TensorFlow 2.22.1". */
  device: string;
}

let loaded: Runtime | undefined;

function open(folder: string): Pick<Runtime, "tf" | "backend" | "binding" | "releaseFreeMemory"> {
  // TensorFlow.js calls these two, which Node 23 removed.
  Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (value: unknown) => value == null });
  const requireInstalled = createRequire(join(folder, "package.json"));
  try {
    const { releaseFreeMemory } = requireInstalled(`./${LOADER_FILE}`);
    const tf: typeof TensorFlowJs = requireInstalled(TFJS_PACKAGE);
    const backend = tf.backend() as unknown as NodeBackend;
    return { tf, backend, binding: backend.binding, releaseFreeMemory };
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    throw new Failure(`TensorFlow did not load: ${cause}\nDelete ${folder} to have it set up again.`);
  }
}

function describe(gpu: Gpu | undefined, { xla }: Target, version: string): string {
  const { TF_NUM_INTRAOP_THREADS: threads, NVIDIA_TF32_OVERRIDE: tf32 } = process.env;
  const hardware = gpu
    ? [`GPU ${gpu.name}`, gpu.capability >= TF32_CAPABILITY && tf32 !== "0" ? "TF32" : "float32"]
    : ["CPU", counted(Number(threads), "thread")];
  return [...hardware, ...(xla ? ["XLA"] : []), `TensorFlow ${version}`].join(", ");
}

/** Loads TensorFlow.js on native TensorFlow for the chosen device, setting both up in the cache the first time. */
export async function loadRuntime(progress: Progress = silentProgress, signal?: AbortSignal): Promise<Runtime> {
  if (loaded) return loaded;
  const { choice, gpu, warning } = chooseDevice();
  if (warning) progress.note(warning);
  const build = gpu ? "cuda" : "cpu";
  const folder = await installRuntime(readSettings().cache, build, progress, signal);

  Object.assign(process.env, environmentFor(folder, gpu, process.env));
  const parts = open(folder);
  const used = parts.binding.isUsingGpuDevice() ? gpu : undefined;
  if (gpu && !used) progress.note(withoutGpu(choice, whyNoGpu(folder)).warning!);
  // XLA is slower than oneDNN on a CPU.
  const { STANCEBENCH_XLA: xla } = process.env;
  const target: Target = { device: used ? "gpu" : "cpu", xla: xla ? xla === "1" : used !== undefined };
  loaded = { ...parts, build, folder, target, device: describe(used, target, parts.binding.TF_Version) };
  return loaded;
}

export function runtime(): Runtime {
  if (!loaded) throw new Error("Await loadRuntime() before building a program.");
  return loaded;
}
