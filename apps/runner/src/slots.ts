import { availableParallelism } from "node:os";
import type { Lane, SlotView } from "@stancebench/competition/views/job";
import { Failure } from "@stancebench/core/errors";
import { counted } from "@stancebench/core/wording";
import { findGpus, type GpuSurvey } from "@stancebench/nn/device/driver";
import { log } from "@stancebench/settings/log";
import type { RunnerSettings } from "./settings";

const LANES: Record<RunnerSettings["jobs"], Lane[]> = {
  all: ["model", "training", "gpu-training"],
  models: ["model"],
  training: ["training", "gpu-training"],
  none: [],
};

/** Runs one long job at a time. */
export interface Slot extends SlotView {
  /** Its card's UUID. */
  gpu?: string;
}

/** One slot for each GPU. Without any, one for models and one for training, so that no team waits for a long run. */
export function planSlots(
  { device, jobs }: Pick<RunnerSettings, "device" | "jobs">,
  survey: () => GpuSurvey = findGpus,
): { slots: Slot[]; noGpu?: string } {
  const lanes = LANES[jobs];
  if (lanes.length === 0) return { slots: [] };
  const { gpus, cause, hasCard } =
    device === "cpu" ? { gpus: [], cause: "it was told to use the CPU", hasCard: false } : survey();
  if (gpus.length > 0) {
    return { slots: gpus.map(({ uuid, name }) => ({ device: `${name} (${uuid.slice(0, 12)})`, lanes, gpu: uuid })) };
  }
  if (device === "gpu") throw new Failure(`No GPU can be used: ${cause}.`);
  if (hasCard) log.warn(`The runner is passing over this machine's GPU: ${cause}.`);
  const processor = `CPU, ${counted(availableParallelism(), "core")}`;
  const slots = lanes.filter((lane) => lane !== "gpu-training").map((lane) => ({ device: processor, lanes: [lane] }));
  return { slots, noGpu: cause };
}
