import type { Progress } from "@stancebench/core/progress";
import { formatDuration } from "@stancebench/core/wording";

export interface Opening {
  device: string;
  backbone: string;
  preset: string;
  /** Expected for the whole run, from its start. */
  seconds: number;
}

export function announce(progress: Progress, { device, backbone, preset, seconds }: Opening): void {
  progress.note(`Device ${device}, backbone ${backbone}, preset ${preset}. Expect about ${formatDuration(seconds)}.`);
}
