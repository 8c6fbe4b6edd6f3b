import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Gpu } from "../device/driver";
import { CUDA_FOLDER, LIBRARY_FOLDER } from "./build";
import { platformFor } from "./platform";

/** A ConfigProto with allow_soft_placement, so that an op with no GPU kernel, such as SaveV2, may run on the CPU. */
const SOFT_PLACEMENT = "3801";

/** The variables that TensorFlow reads as it loads. Where the user has set one of TensorFlow's own, it stands. */
export function environmentFor(folder: string, gpu: Gpu | undefined, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const common = {
    TF_CPP_MIN_LOG_LEVEL: env.TF_CPP_MIN_LOG_LEVEL ?? "3",
    TF_ENABLE_ONEDNN_OPTS: env.TF_ENABLE_ONEDNN_OPTS ?? "1",
    TF_NUM_INTRAOP_THREADS: env.TF_NUM_INTRAOP_THREADS ?? String(availableParallelism()),
    // Or the first session's number of threads would hold for all later ones.
    TF_OVERRIDE_GLOBAL_THREADPOOL: "true",
    STANCEBENCH_TF_SESSION: env.STANCEBENCH_TF_SESSION ?? (gpu ? SOFT_PLACEMENT : ""),
    STANCEBENCH_TF_LIBRARY: join(folder, LIBRARY_FOLDER, platformFor("cpu").libraries[0]),
  };
  if (!gpu) return common;
  return {
    ...common,
    CUDA_VISIBLE_DEVICES: gpu.uuid,
    // Or TensorFlow takes all of the card's memory at once.
    TF_FORCE_GPU_ALLOW_GROWTH: env.TF_FORCE_GPU_ALLOW_GROWTH ?? "true",
    // Where XLA finds ptxas and libdevice. The last of two flags wins.
    XLA_FLAGS: `--xla_gpu_cuda_data_dir="${join(folder, CUDA_FOLDER, "cuda_nvcc")}" ${env.XLA_FLAGS ?? ""}`.trim(),
    // A card that is newer than the wheel has its kernels compiled by the driver, whose cache is small by default.
    CUDA_CACHE_MAXSIZE: env.CUDA_CACHE_MAXSIZE ?? String(2 ** 32 - 1),
  };
}
