import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { counted, formatDuration } from "@stancebench/core/wording";
import { VERSION } from "@stancebench/settings/installation";
import { digestOf } from "@stancebench/tasks/cache";
import type { Checkpoints } from "./checkpoint";
import type { OpenStage, TrainedStage, TrainingContext } from "./stage";
import { checkpointsOf, describeScores, stageFolder, train } from "./train";

async function isUsable(stage: Checkpoints): Promise<boolean> {
  return !(await stage.damage()) && stage.trained() !== undefined;
}

/** Another run may publish the same stage first, and its copy is as good. */
async function publish(from: string, to: Checkpoints): Promise<void> {
  const partial = `${to.folder}.${randomUUID()}.partial`;
  try {
    await cp(from, partial, { recursive: true });
    if (existsSync(to.folder) && !(await isUsable(to))) to.discard();
    await rename(partial, to.folder).catch((error) => {
      if (!existsSync(to.folder)) throw error;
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
  // Keyed too, so that a checkpoint is never continued from other starting weights.
  const folder = stageFolder(context.folder, digest);
  const own = { ...context, folder, config: digest };
  const shared = checkpointsOf(own, name, stageFolder(context.cache, `${name}-${digest}`));
  const damage = await shared.damage();
  if (damage) context.progress.note(`${damage} So ${name} is trained again.`);
  const earlier = damage ? undefined : shared.trained();
  if (earlier) context.progress.note(`${name}: trained before  ${describeScores(earlier.chosen.scores)}`.trimEnd());
  else {
    await train(own, name, open);
    await publish(stageFolder(folder, name), shared);
  }
  await rm(folder, { recursive: true, force: true });
  return { ...shared.trained()!, digest, reused: earlier !== undefined };
}
