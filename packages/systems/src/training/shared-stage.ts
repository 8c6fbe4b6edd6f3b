import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { counted, formatDuration } from "@stancebench/core/wording";
import { VERSION } from "@stancebench/settings/installation";
import { digestOf } from "@stancebench/tasks/cache";
import { Checkpoints } from "./checkpoint";
import type { OpenStage, TrainedStage, TrainingContext } from "./stage";
import { describeScores, stageFolder, train } from "./train";

/** Another run may publish the same stage first, and its copy is as good. */
async function publish(from: string, to: string): Promise<void> {
  const partial = `${to}.${randomUUID()}.partial`;
  try {
    await cp(from, partial, { recursive: true });
    await rename(partial, to).catch((error) => {
      if (!existsSync(to)) throw error;
    });
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

export interface SharedStage extends TrainedStage {
  /** Stands for this stage in the keys of stages that start from it. */
  digest: string;
  /** It had been trained before. */
  reused: boolean;
}

/** For a run's notes, because its own time leaves out the stages that it reused. */
export function describeCost(name: string, { seconds, cpuSeconds, reused }: SharedStage): string {
  const when = reused ? ", before this run or sitting" : "";
  return `Stage ${name} took ${formatDuration(seconds)} (${counted(Math.round(cpuSeconds), "CPU second")})${when}.`;
}

/**
 * Like `train`, but any run with the same name, seed and `key` reuses the result. `key` is JSON that holds all else
 * that decides it: settings, data and starting weights. The stage trains in the run's own folder and is published
 * when finished, so runs never write to the same files.
 */
export async function trainShared<Batch>(
  context: TrainingContext & { cache: string },
  name: string,
  key: unknown,
  open: OpenStage<Batch>,
): Promise<SharedStage> {
  const digest = digestOf([VERSION, name, context.seed, key]).slice(0, 16);
  const shared = new Checkpoints(stageFolder(context.cache, `${name}-${digest}`));
  // Keyed too, so that a checkpoint is never continued from other starting weights.
  const folder = stageFolder(context.folder, digest);
  const earlier = shared.trained();
  if (earlier) context.progress.note(`${name}: trained before  ${describeScores(earlier.chosen.scores)}`.trimEnd());
  else {
    await train({ ...context, folder }, name, open);
    await publish(stageFolder(folder, name), shared.folder);
  }
  await rm(folder, { recursive: true, force: true });
  return { ...shared.trained()!, digest, reused: earlier !== undefined };
}
