import { freemem, platform, totalmem } from "node:os";
import { Failure } from "@stancebench/core/errors";

/** What this process could grow to. Only Linux counts reclaimable memory as free. */
function usableMemory(): number {
  const machine = platform() === "linux" ? freemem() + process.memoryUsage.rss() : totalmem();
  return Math.min(machine, process.constrainedMemory() || Infinity);
}

/** Stops a run that the kernel would otherwise kill without a word. Call it before any large download. */
export function requireMemory(bytes: number, what: string, usable: number = usableMemory()): void {
  if (bytes <= usable) return;
  const gigabytes = (value: number): string => `${(value / 1e9).toFixed(1)} GB`;
  throw new Failure(
    `${what} needs about ${gigabytes(bytes)} of memory, and ${gigabytes(usable)} is free. Close other programs, or choose a smaller preset, model or batch.`,
  );
}
