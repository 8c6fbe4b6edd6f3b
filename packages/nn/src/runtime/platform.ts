import { Failure } from "@stancebench/core/errors";

export const TENSORFLOW_VERSION = "2.22.1";
export const TFJS_PACKAGE = "@tensorflow/tfjs-node-gpu";
export const NPM_PACKAGES: readonly string[] = [`${TFJS_PACKAGE}@4.22.0`, "node-api-headers@1.9.0"];

/** Which official wheel holds native TensorFlow for a kind of machine, and how to link against it. */
export interface Platform {
  wheel: string;
  /** The C API's library first. */
  libraries: readonly [string, string];
  linkerFlags: readonly string[];
  installCompiler: string;
  installPip: string;
}

const linux = {
  libraries: ["libtensorflow_cc.so.2", "libtensorflow_framework.so.2"],
  linkerFlags: ["-ldl"],
  installCompiler: "sudo apt install g++",
  installPip: "sudo apt install python3-pip",
} as const;

const PLATFORMS: Record<string, Platform> = {
  "linux-x64": { ...linux, wheel: "tensorflow-cpu" },
  "linux-arm64": { ...linux, wheel: "tensorflow" },
  "darwin-arm64": {
    wheel: "tensorflow",
    libraries: ["libtensorflow_cc.2.dylib", "libtensorflow_framework.2.dylib"],
    linkerFlags: ["-undefined", "dynamic_lookup"],
    installCompiler: "xcode-select --install",
    installPip: "xcode-select --install",
  },
};

export function platformFor(machine: string = `${process.platform}-${process.arch}`): Platform {
  const platform = PLATFORMS[machine];
  if (platform) return platform;
  throw new Failure(
    `TensorFlow has no library for ${machine}. Train on Linux, on Apple silicon, or in WSL 2 on Windows.`,
  );
}
