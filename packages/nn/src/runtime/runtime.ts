import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import util from "node:util";
import { Failure } from "@stancebench/core/errors";
import { type Progress, silentProgress } from "@stancebench/core/progress";
import { readSettings } from "@stancebench/settings/settings";
import type * as TensorFlowJs from "@tensorflow/tfjs-node-gpu";
import type { TensorMetadata, TFJSBinding } from "@tensorflow/tfjs-node-gpu/dist/tfjs_binding";
import { installRuntime, LIBRARY_FOLDER, LOADER_FILE } from "./install";
import { platformFor, TFJS_PACKAGE } from "./platform";

/** What we use of the package's Node back end, whose typings keep it private. */
interface NodeBackend {
  binding: TFJSBinding;
  getInputTensorIds(tensors: readonly TensorFlowJs.Tensor[]): number[];
  createOutputTensor(metadata: TensorMetadata): TensorFlowJs.Tensor;
}

export interface Runtime {
  tf: typeof TensorFlowJs;
  backend: NodeBackend;
  binding: TFJSBinding;
  /** For people: "CPU, 2 threads, TensorFlow 2.22.1". */
  device: string;
}

let loaded: Runtime | undefined;

function configure(folder: string): void {
  const { env } = process;
  env.TF_CPP_MIN_LOG_LEVEL ??= "3";
  env.TF_ENABLE_ONEDNN_OPTS ??= "1";
  env.TF_NUM_INTRAOP_THREADS ??= String(availableParallelism());
  env.STANCEBENCH_TF_SESSION ??= "";
  env.STANCEBENCH_TF_LIBRARY = join(folder, LIBRARY_FOLDER, platformFor().libraries[0]);
  // TensorFlow.js calls these two, which Node 23 removed.
  Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (value: unknown) => value == null });
}

function open(folder: string): Runtime {
  configure(folder);
  const requireInstalled = createRequire(join(folder, "package.json"));
  try {
    requireInstalled(`./${LOADER_FILE}`);
    const tf: typeof TensorFlowJs = requireInstalled(TFJS_PACKAGE);
    const backend = tf.backend() as unknown as NodeBackend;
    const { binding } = backend;
    const threads = process.env.TF_NUM_INTRAOP_THREADS;
    return { tf, backend, binding, device: `CPU, ${threads} threads, TensorFlow ${binding.TF_Version}` };
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    throw new Failure(`TensorFlow did not load: ${cause}\nDelete ${folder} to have it set up again.`);
  }
}

/** Loads TensorFlow.js on native TensorFlow, setting both up in the cache the first time. */
export async function loadRuntime(progress: Progress = silentProgress): Promise<Runtime> {
  if (loaded) return loaded;
  const folder = await installRuntime(readSettings().cache, progress);
  loaded ??= open(folder);
  return loaded;
}

export function runtime(): Runtime {
  if (!loaded) throw new Error("Await loadRuntime() before building a program.");
  return loaded;
}
