import type { JobView } from "../views/job";

/** Where an unfinished job stands, for a page and a terminal alike. */
export function describeWait({ queue, progress }: JobView): string {
  if (!queue) return progress?.step ?? "Starting";
  if (queue.runners === 0) return `No suitable runner: waiting for one${queue.needsGpu ? " with a GPU" : ""} to start`;
  return queue.position === 1 ? "Next in the queue" : `Number ${queue.position} in the queue`;
}
