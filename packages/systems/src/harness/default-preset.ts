import type { Progress } from "@stancebench/core/progress";
import { chooseDevice, type Device } from "@stancebench/nn/device/choice";
import type { Preset } from "./system";

/** What a 16 GB card reports when it is idle. Zhegu's weights, moments and gradients alone take 10 GB. */
const PAPER_MIB = 14_500;

/** `paper` with a GPU that has room for it, and otherwise `cpu`. */
export function defaultPreset(progress: Progress, { gpu }: Device = chooseDevice()): Preset {
  if (!gpu) return "cpu";
  // By its size and not by what is free, so that repeating a command resumes the same run.
  if (gpu.memoryMiB < PAPER_MIB) {
    progress.note(`The ${gpu.name} has under 16 GB, so the preset is cpu. It still runs on the GPU.`);
    return "cpu";
  }
  // These sizes would take days on a CPU, so from here on a GPU that fails is an error.
  process.env.STANCEBENCH_DEVICE = "gpu";
  return "paper";
}
