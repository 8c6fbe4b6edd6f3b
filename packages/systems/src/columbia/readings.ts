import type { Answer } from "@stancebench/core/predictions";
import type { Program } from "@stancebench/nn/graph/program";
import type { JointSubtasks } from "../conversations/subtasks";
import { calibratedVerdict, mostConfidentBranch } from "../conversations/verdict";
import { pause } from "../training/pause";
import { likeliestAnswer, meanProbabilities, rowOf } from "../training/probabilities";
import { batchOf, branchesInBatches, type Conversations, type Lexicon } from "./batches";
import type { ColumbiaConfig } from "./config";
import type { PredictStep } from "./steps";

const BRANCHES_AT_ONCE = 256;

/** By post, the logits from each branch that holds it. Only a branch's first post has any for veracity. */
export type Readings = Record<keyof JointSubtasks, Float32Array[][]>;

export async function readConversations(
  program: Program<{ predict: PredictStep }>,
  conversations: Conversations,
  lexicon: Lexicon,
  signal: AbortSignal,
  branchesAtOnce = BRANCHES_AT_ONCE,
): Promise<Readings> {
  const { ids, threads } = conversations;
  const readings: Readings = { stance: ids.map(() => []), veracity: ids.map(() => []) };
  for (const branches of branchesInBatches(threads, branchesAtOnce)) {
    await pause(signal);
    const { inputs, postOfRow, rows } = batchOf(branches, conversations, lexicon);
    const { stance, veracity } = program.run("predict", inputs);
    for (const row of rows.flatMap((each) => [...each])) readings.stance[postOfRow[row]!]!.push(rowOf(stance, row));
    for (const [row, [source]] of branches.entries()) readings.veracity[source!]!.push(rowOf(veracity, row));
  }
  return readings;
}

/** A post's stance is the likeliest on average over its branches. */
export function answersOf(
  readings: Readings,
  { ids, threads }: Conversations,
  { stance, veracity }: JointSubtasks,
  { verdict, temperature }: Pick<ColumbiaConfig, "verdict"> & { temperature: number },
): Record<keyof JointSubtasks, Answer[]> {
  const abstain = veracity.labels.indexOf(veracity.confidence!.abstain);
  const decide = verdict === "calibrated" ? calibratedVerdict : mostConfidentBranch;
  const sources = new Set(threads.map(({ id }) => id));
  return {
    stance: ids.map((id, post) => likeliestAnswer(id, meanProbabilities(readings.stance[post]!), stance.labels)),
    veracity: ids.flatMap((id, post) => {
      if (!sources.has(id) || readings.veracity[post]!.length === 0) return [];
      const { label, confidence } = decide(readings.veracity[post]!, abstain, temperature);
      return { id, label: veracity.labels[label]!, confidence };
    }),
  };
}
