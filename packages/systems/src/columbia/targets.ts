import type { LabelledItem } from "@stancebench/core/item";
import type { JointSubtasks } from "../conversations/subtasks";
import type { Thread } from "../conversations/threads";
import { type Target, targetsOf } from "../training/class-weights";
import type { Batch } from "./batches";
import type { ColumbiaConfig } from "./config";

/** By post. Only a source post has a veracity. */
export type Targets = Record<keyof JointSubtasks, Target[]>;

export interface BatchTargets {
  stance: Int32Array;
  stanceWeights: Float32Array;
  veracity: Int32Array;
  veracityWeights: Float32Array;
}

/** Shares each post's weight among its branches, and scales all so that a branch still counts for as much on average. */
function countedOnce(targets: readonly Target[], occurrences: readonly number[]): Target[] {
  const labelled = occurrences.filter((_, post) => targets[post]!.weight > 0);
  const mean = labelled.reduce((sum, count) => sum + count, 0) / labelled.length;
  return targets.map(({ label, weight }, post) => ({ label, weight: weight && (weight * mean) / occurrences[post]! }));
}

export function jointTargets(
  posts: readonly LabelledItem[],
  threads: readonly Thread[],
  subtasks: JointSubtasks,
  { balance, countOnce }: Pick<ColumbiaConfig, "balance" | "countOnce">,
): Targets {
  const stance = targetsOf(posts, subtasks.stance, balance);
  const veracity = targetsOf(posts, subtasks.veracity, balance);
  if (!countOnce) return { stance, veracity };
  const occurrences = posts.map(() => 0);
  for (const post of threads.flatMap(({ branches }) => branches.flat())) occurrences[post]!++;
  return { stance: countedOnce(stance, occurrences), veracity: countedOnce(veracity, occurrences) };
}

/** The weights make the loss the paper's two sums, λ included, for each branch of a full batch. */
export function batchTargets(
  { postOfRow, branches }: Batch,
  { stance, veracity }: Targets,
  { lambda, batchSize }: Pick<ColumbiaConfig, "lambda" | "batchSize">,
): BatchTargets {
  const sources = branches.map(([source]) => veracity[source!]!);
  return {
    stance: postOfRow.map((post) => stance[post]!.label),
    stanceWeights: Float32Array.from(postOfRow, (post) => (lambda * stance[post]!.weight) / batchSize),
    veracity: Int32Array.from(sources, ({ label }) => label),
    veracityWeights: Float32Array.from(sources, ({ weight }) => ((1 - lambda) * weight) / batchSize),
  };
}
