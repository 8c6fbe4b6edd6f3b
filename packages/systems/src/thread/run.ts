import { join } from "node:path";
import { formatScore } from "@stancebench/core/wording";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { jointSubtasks } from "../conversations/subtasks";
import type { SystemInput, SystemOutput } from "../harness/system";
import { announce } from "../training/announce";
import { requireMemory } from "../training/memory";
import { openBackbone } from "../transformer/backbone";
import { answersOf, finalProbabilities } from "../transformer/classifier";
import { expectedBytes, fineTuningOperations, forwardOperations, pairsAtOnce, secondsFor } from "../transformer/cost";
import { toExamples } from "../transformer/examples";
import { modelFolder, saveModel } from "../transformer/saved-model";
import { epochCounts } from "./balance";
import type { ThreadConfig } from "./config";
import { threadFeatures } from "./features";
import { heldOutScores } from "./held-out-events";
import { labelledPosts, trainStance } from "./stance";
import { trainVeracity, VERACITY_FILE, verdicts } from "./veracity";

export async function runThread(input: SystemInput<ThreadConfig>): Promise<SystemOutput> {
  const { config, preset, folder, progress } = input;
  const { stance, veracity } = jointSubtasks(input.task)!;
  const withVeracity = input.subtasks.some(({ id }) => id === veracity.id);
  const backbone = await openBackbone(config, config.reading, input);
  const [train, dev] = [toExamples(input.train, backbone), toExamples(input.dev, backbone)];
  const test = toExamples(input.test, backbone);

  requireMemory(expectedBytes(backbone, train, pairsAtOnce(config.fineTuning)), `Training ${config.backbone}`);
  const { device, binding } = await loadRuntime(progress, input.signal);
  const { posts, classes } = labelledPosts(train, stance);
  const epoch = epochCounts(classes, config.classRatio).flatMap((count, label) => classes[label]!.slice(0, count));
  const seconds = secondsFor(
    fineTuningOperations(
      backbone,
      config.fineTuning,
      epoch.map((at) => posts[at]!),
      dev,
    ) + forwardOperations(backbone, [...dev, ...dev, ...test, ...(withVeracity ? train : [])]),
  );
  announce(progress, { device, backbone: config.backbone, preset, seconds });

  const { model, notes, curve } = await trainStance(input, backbone, stance, { train, dev });
  saveModel(modelFolder(folder, stance.id), model);
  const devStances = await finalProbabilities(model, dev, input);
  const testStances = await finalProbabilities(model, test, input);
  const output = {
    dev: { [stance.id]: answersOf(dev, devStances, stance.labels) },
    test: { [stance.id]: answersOf(test, testStances, stance.labels) },
    notes,
    curve,
    versions: { tensorflow: binding.TF_Version, backbone: backbone.files.revision },
  };
  if (!withVeracity) return output;

  const threads = {
    train: threadFeatures(input.train, await finalProbabilities(model, train, input)),
    dev: threadFeatures(input.dev, devStances),
    test: threadFeatures(input.test, testStances),
  };
  const judge = trainVeracity(veracity, threads, config);
  await writeAtomically(join(modelFolder(folder, veracity.id), VERACITY_FILE), JSON.stringify(judge));
  for (const split of ["dev", "test"] as const) output[split][veracity.id] = verdicts(judge, veracity, threads[split]);
  notes.push(`Veracity's temperature, fitted on dev, is ${judge.temperature.toFixed(2)}.`);
  const heldOut = heldOutScores(input.task, veracity, [...threads.train, ...threads.dev], config);
  const [ranking] = Object.entries(heldOut ?? {});
  if (ranking) notes.push(`Veracity on held-out events of train and dev: ${ranking[0]} ${formatScore(ranking[1])}.`);
  return output;
}
