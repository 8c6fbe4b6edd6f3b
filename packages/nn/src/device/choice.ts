import { Failure, UsageError } from "@stancebench/core/errors";
import { findGpus, type Gpu, type GpuSurvey } from "./driver";

export type DeviceChoice = "auto" | "cpu" | "gpu";

export interface Device {
  choice: DeviceChoice;
  /** Absent on the CPU. */
  gpu?: Gpu;
  /** For `auto`: why a card that the machine has is not used. */
  warning?: string;
}

/** `--device` sets the same variable, so that it reaches whichever code loads TensorFlow first. */
export function readDeviceChoice(env: NodeJS.ProcessEnv = process.env): DeviceChoice {
  const choice = env.STANCEBENCH_DEVICE || "auto";
  if (choice === "auto" || choice === "cpu" || choice === "gpu") return choice;
  throw new UsageError(`STANCEBENCH_DEVICE is "${choice}". Set it to auto, cpu or gpu.`);
}

/** An error where the GPU was asked for, and otherwise the CPU with a warning. */
export function withoutGpu(choice: DeviceChoice, cause: string): Device {
  if (choice === "gpu") throw new Failure(`Cannot use a GPU: ${cause}.\nTo run on the CPU, add --device cpu.`);
  return { choice, warning: `WARNING: running on the CPU, because ${cause}.` };
}

/** Of several cards, takes the one with the most free memory. */
export function chooseDevice(choice: DeviceChoice = readDeviceChoice(), survey: () => GpuSurvey = findGpus): Device {
  if (choice === "cpu") return { choice };
  const { gpus, cause, hasCard } = survey();
  const [gpu] = gpus.toSorted((a, b) => b.freeMiB - a.freeMiB);
  if (gpu) return { choice, gpu };
  return choice === "auto" && !hasCard ? { choice } : withoutGpu(choice, cause!);
}
