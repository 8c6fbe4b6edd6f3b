import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";
import { environmentFor } from "../runtime/environment";
import { chooseDevice, readDeviceChoice } from "./choice";
import { findGpus } from "./driver";

const scratch = scratchFolder();
const T4 = "GPU-aaaa-1, 15360, 15000, 7.5, Tesla T4";
const H100 = "GPU-bbbb-2, 81559, 81000, 9.0, NVIDIA H100 80GB HBM3";

const answering = (version, ...cards) =>
  `case "$1" in *driver_version*) echo ${version};; *) printf '%s\\n' ${cards.map((card) => `'${card}'`).join(" ")};; esac`;

/** A machine whose nvidia-smi is a script, or absent. */
function machine(script, { env = {}, kind = "linux-x64", vendor = "0x8086" } = {}) {
  const folder = mkdtempSync(join(scratch, "machine-"));
  if (script) writeFileSync(join(folder, "nvidia-smi"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const card = join(folder, "pci", "0000:01:00.0");
  mkdirSync(card, { recursive: true });
  writeFileSync(join(card, "vendor"), `${vendor}\n`);
  writeFileSync(join(card, "class"), "0x030200\n");
  return () => findGpus({ env: { PATH: folder, ...env }, kind, pciFolder: join(folder, "pci") });
}

it("takes the card with the most free memory, among those that CUDA shows", () => {
  const nameWith = (env) => chooseDevice("auto", machine(answering("570.86.15", T4, H100), { env })).gpu?.name;
  expect(nameWith({})).toBe("NVIDIA H100 80GB HBM3");
  for (const list of ["0", "GPU-aaaa", "0,-1,1"]) expect(nameWith({ CUDA_VISIBLE_DEVICES: list })).toBe("Tesla T4");
});

it("does not ask the driver when the CPU is asked for", () => {
  expect(chooseDevice("cpu", () => expect.unreachable())).toEqual({ choice: "cpu" });
});

it("says nothing on a machine with no NVIDIA card, unless the GPU is asked for", () => {
  expect(chooseDevice("auto", machine(undefined))).toEqual({ choice: "auto" });
  expect(() => chooseDevice("gpu", machine(undefined))).toThrow("Cannot use a GPU: this machine has no NVIDIA driver");
});

const MISMATCH = "Failed to initialize NVML: Driver/library version mismatch";

it.each([
  ["there is an NVIDIA card, but no nvidia-smi", undefined, { vendor: "0x10de" }],
  [MISMATCH, `echo '${MISMATCH}'; exit 18`, {}],
  ["470.82.01 is too old", answering("470.82.01", T4), {}],
  ["Tesla K80 has compute capability 3.7", answering("535.1", "GPU-c, 11441, 11441, 3.7, Tesla K80"), {}],
  ['CUDA_VISIBLE_DEVICES="" names no', answering("570.1", T4), { env: { CUDA_VISIBLE_DEVICES: "" } }],
  ['CUDA_VISIBLE_DEVICES="3" names no', answering("570.1", T4), { env: { CUDA_VISIBLE_DEVICES: "3" } }],
  ["and this is linux-arm64", answering("570.1", H100), { kind: "linux-arm64" }],
])("passes a card over loudly, or fails if it was asked for: %s", (cause, script, facts) => {
  const survey = machine(script, facts);
  expect(chooseDevice("auto", survey)).toEqual({ choice: "auto", warning: expect.stringContaining(cause) });
  expect(() => chooseDevice("gpu", survey)).toThrow(cause);
});

it("shows TensorFlow the chosen card alone, and keeps the user's own flags", () => {
  const { gpu } = chooseDevice("gpu", machine(answering("570.1", T4, H100)));
  expect(environmentFor("/cache", gpu, { XLA_FLAGS: "--mine" })).toMatchObject({
    CUDA_VISIBLE_DEVICES: "GPU-bbbb-2",
    XLA_FLAGS: '--xla_gpu_cuda_data_dir="/cache/nvidia/cuda_nvcc" --mine',
  });
});

it("refuses a device that it does not know", () => {
  expect(readDeviceChoice({ STANCEBENCH_DEVICE: "" })).toBe("auto");
  expect(() => readDeviceChoice({ STANCEBENCH_DEVICE: "cuda" })).toThrow("auto, cpu or gpu");
});
