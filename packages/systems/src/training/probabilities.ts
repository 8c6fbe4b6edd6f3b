import type { Answer } from "@stancebench/core/predictions";
import type { HostTensor } from "@stancebench/nn/graph/tensor";

type Probabilities = readonly number[] | Float32Array;

export function rowOf({ shape, data }: HostTensor, row: number): Float32Array {
  return data.subarray(row * shape[1]!, (row + 1) * shape[1]!);
}

export function probabilitiesOf(logits: Float32Array, temperature = 1): number[] {
  const top = Math.max(...logits);
  const powers = Array.from(logits, (logit) => Math.exp((logit - top) / temperature));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

export function meanProbabilities(rows: readonly Float32Array[], temperature = 1): number[] {
  const each = rows.map((logits) => probabilitiesOf(logits, temperature));
  return each[0]!.map((_, label) => each.reduce((sum, row) => sum + row[label]!, 0) / rows.length);
}

export function likeliest(probabilities: Probabilities): number {
  return probabilities.indexOf(Math.max(...probabilities));
}

export function likeliestAnswer(id: string, probabilities: Probabilities, labels: readonly string[]): Answer {
  const label = likeliest(probabilities);
  return { id, label: labels[label]!, confidence: probabilities[label]! };
}
