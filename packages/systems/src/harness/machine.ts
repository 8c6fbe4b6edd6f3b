import { availableParallelism, cpus, totalmem } from "node:os";
import type { RunFacts } from "@stancebench/tasks/run-record";
import type { Spent } from "./run-folder";

export function describeHardware(): RunFacts["hardware"] {
  return {
    platform: `${process.platform}-${process.arch}`,
    processor: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
    memoryGiB: Math.round(totalmem() / 2 ** 30),
  };
}

/** Gives a function that says what has been spent, counting on from `before`. */
export function startMeter(before: Spent): () => Spent {
  const began = performance.now();
  const usage = process.cpuUsage();
  const rounded = (seconds: number): number => Math.round(seconds * 100) / 100;
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return {
      seconds: rounded(before.seconds + (performance.now() - began) / 1000),
      cpuSeconds: rounded(before.cpuSeconds + (user + system) / 1e6),
      peakMemoryMiB: Math.max(before.peakMemoryMiB, Math.round(process.resourceUsage().maxRSS / 1024)),
    };
  };
}
