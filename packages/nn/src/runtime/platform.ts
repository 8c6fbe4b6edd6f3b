import { Failure } from "@stancebench/core/errors";

export const TENSORFLOW_VERSION = "2.22.1";
export const TFJS_PACKAGE = "@tensorflow/tfjs-node-gpu";
export const NPM_PACKAGES: readonly string[] = [`${TFJS_PACKAGE}@4.22.0`, "node-api-headers@1.9.0"];

/** What the wheel's and-cuda extra asks for, at fixed versions. */
const CUDA_PACKAGES = Object.entries({
  cublas: "12.9.3.13",
  "cuda-cupti": "12.9.79",
  "cuda-nvcc": "12.9.86",
  "cuda-nvrtc": "12.9.86",
  "cuda-runtime": "12.9.79",
  cudnn: "9.29.0.40",
  cufft: "11.4.1.4",
  curand: "10.3.10.19",
  cusolver: "11.7.5.82",
  cusparse: "12.5.10.65",
  nccl: "2.32.7",
  nvjitlink: "12.9.86",
  nvshmem: "3.9.1",
}).map(([name, version]) => `nvidia-${name}-cu12==${version}`);

export type Build = "cpu" | "cuda";

/** Which official wheel holds native TensorFlow for a kind of machine, and how to link against it. */
export interface Platform {
  wheel: string;
  cudaPackages: readonly string[];
  /** Free space for set-up, when the wheels and their unpacked copies lie side by side. */
  diskGigabytes: number;
  /** The C API's library first. */
  libraries: readonly [string, string];
  linkerFlags: readonly string[];
  installCompiler: string;
  installPip: string;
}

const cpuOnly = { cudaPackages: [], diskGigabytes: 3 } as const;

const linux = {
  ...cpuOnly,
  libraries: ["libtensorflow_cc.so.2", "libtensorflow_framework.so.2"],
  linkerFlags: ["-ldl"],
  installCompiler: "sudo apt install g++",
  installPip: "sudo apt install python3-pip",
} as const;

const PLATFORMS: Record<string, Platform> = {
  "linux-x64": { ...linux, wheel: "tensorflow-cpu" },
  "linux-x64-cuda": { ...linux, wheel: "tensorflow", cudaPackages: CUDA_PACKAGES, diskGigabytes: 14 },
  "linux-arm64": { ...linux, wheel: "tensorflow" },
  "darwin-arm64": {
    ...cpuOnly,
    wheel: "tensorflow",
    libraries: ["libtensorflow_cc.2.dylib", "libtensorflow_framework.2.dylib"],
    linkerFlags: ["-undefined", "dynamic_lookup"],
    installCompiler: "xcode-select --install",
    installPip: "xcode-select --install",
  },
};

export function platformFor(build: Build, machine: string = `${process.platform}-${process.arch}`): Platform {
  const platform = PLATFORMS[build === "cuda" ? `${machine}-cuda` : machine];
  if (platform) return platform;
  throw new Failure(
    `TensorFlow has no library for ${machine}. Train on Linux, on Apple silicon, or in WSL 2 on Windows.`,
  );
}
