import { silentProgress } from "@stancebench/core/progress";
import { expect, it, vi } from "vitest";
import { defaultPreset } from "./default-preset";

it.each([
  [undefined, "cpu", "auto"],
  [{ memoryMiB: 8192 }, "cpu", "auto"],
  [{ memoryMiB: 15_360, freeMiB: 100 }, "paper", "gpu"],
])("with the GPU %j is %s, and leaves the device as %s", (gpu, preset, device) => {
  vi.stubEnv("STANCEBENCH_DEVICE", "auto");
  expect(defaultPreset(silentProgress, { choice: "auto", gpu })).toBe(preset);
  expect(process.env.STANCEBENCH_DEVICE).toBe(device);
});
