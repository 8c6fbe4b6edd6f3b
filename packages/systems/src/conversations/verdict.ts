import type { Answer } from "@stancebench/core/predictions";
import type { Subtask } from "@stancebench/core/task";
import { likeliest, meanProbabilities, probabilitiesOf } from "../training/probabilities";

/** One thread's veracity logits: a row for each of its branches. */
export type BranchLogits = readonly Float32Array[];

export interface Verdict {
  /** Never the abstaining label: a confidence below the task's threshold says that. */
  label: number;
  confidence: number;
}

function trueOrFalse(probabilities: readonly number[], abstain: number): Verdict {
  const label = likeliest(probabilities.with(abstain, -1));
  return { label, confidence: probabilities[label]! };
}

/** As published: each branch offers the likelier of true and false, and the surest branch decides. */
export function mostConfidentBranch(branches: BranchLogits, abstain: number): Verdict {
  return branches
    .map((logits) => trueOrFalse(probabilitiesOf(logits), abstain))
    .reduce((best, verdict) => (verdict.confidence > best.confidence ? verdict : best));
}

/**
 * The official squared error of a confidence c is c² for an unverified thread and (1 − c)² for a right label, so its
 * expectation is least at P(label) / (P(label) + P(unverified)). That is below a half, which the scorer reads as
 * unverified, exactly when unverified is the likeliest class.
 */
export function calibratedVerdict(branches: BranchLogits, abstain: number, temperature: number): Verdict {
  const probabilities = meanProbabilities(branches, temperature);
  const { label, confidence } = trueOrFalse(probabilities, abstain);
  return { label, confidence: confidence / (confidence + probabilities[abstain]!) };
}

/** For people, who would not read "true, 0.4" as unverified. */
export function asScored(answers: readonly Answer[], { confidence: rule }: Subtask): Answer[] {
  return answers.map((answer) =>
    rule && answer.confidence! < rule.threshold ? { id: answer.id, label: rule.abstain } : answer,
  );
}

const TEMPERATURES = Array.from({ length: 25 }, (_, step) => 2 ** (step / 4 - 2));

/** The temperature, from 1/4 to 16, under which these threads' labels are likeliest. */
export function fitTemperature(threads: readonly { branches: BranchLogits; label: number }[]): number {
  const likelihoods = TEMPERATURES.map((temperature) =>
    threads.reduce((sum, { branches, label }) => sum + Math.log(meanProbabilities(branches, temperature)[label]!), 0),
  );
  return TEMPERATURES[likeliest(likelihoods)]!;
}
