import type { EncoderConfig } from "@stancebench/nn/encoder/config";
import type { Result } from "../measure";
import { installPeers } from "../python";
import { type Side, WORKLOADS, type Workload } from "./protocol";
import { type Race, raceZhegu } from "./zhegu-race";
import { loadMaterial, RECIPE } from "./zhegu-work";

const MEMORY_ALLOWANCE = 1.25;
const BASE = "FacebookAI/roberta-base";
const SIZES = [
  { size: "MiniLM", name: "sentence-transformers/all-MiniLM-L6-v2", turns: 4, goal: 2 },
  { size: "roberta-base", name: BASE, turns: 1, goal: 1.7 },
];
const PRETRAINING_GOAL = 2.5;

/** In products with weight matrices, for one real token. A backward pass costs twice a forward one. */
function operationsPerToken(workload: Workload, encoder: EncoderConfig): number {
  const { layers, width, innerWidth, vocabularySize } = encoder;
  const afterAttention = 2 * width * (width + 2 * innerWidth);
  const forward = layers * (6 * width * width + afterAttention);
  if (workload === "prediction") return forward;
  if (workload === "fine-tuning") return 3 * 3 * forward;
  const { maskShare } = RECIPE.pretraining;
  // The last layer and the word head work on masked tokens only.
  return 3 * (forward - (1 - maskShare) * afterAttention + maskShare * 2 * width * (width + vocabularySize));
}

function peakNote(operations: number, { speeds, peaks }: Race): string {
  const gigaflops = (value: number): string => `${Math.round(value / 1e9)} GFLOPS`;
  const peak = Math.max(peaks.ours, peaks.peer);
  const share = Math.round((100 * operations * speeds.ours) / peak);
  return `${share}% of the ${gigaflops(peak)} matrix-product peak; PyTorch's own peak is ${gigaflops(peaks.peer)}`;
}

function resultsOf(name: string, goal: number, { speeds, meanTokens, bytes }: Race, note?: string): Result[] {
  const rate = (side: Side): string => `${(speeds[side] / meanTokens).toFixed(1)} examples/s`;
  const against = (side: Side) => ({ ratio: speeds.ours / speeds[side], ours: rate("ours"), peer: rate(side) });
  const gigabytes = (value: number): string => `${(value / 1e9).toFixed(2)} GB`;
  return [
    { name, ...against("padded"), goal, note },
    { name: `${name}, peer sorted by length`, ...against("sorted"), goal: 1 },
    {
      name: `${name}, peak memory`,
      ratio: bytes.peer / bytes.ours,
      goal: 1 / MEMORY_ALLOWANCE,
      ours: gigabytes(bytes.ours),
      peer: gigabytes(bytes.peer),
    },
  ];
}

export async function zheguResults(): Promise<Result[]> {
  installPeers(["torch", "transformers"]);
  const results: Result[] = [];
  for (const { size, name, turns, goal } of SIZES) {
    const material = await loadMaterial(name);
    await material.backbone.files.fetchWeights();
    for (const workload of WORKLOADS) {
      const title = `zhegu ${workload}, ${size}`;
      console.error(`  ${title}`);
      const race = await raceZhegu(name, workload, material, turns);
      const note = peakNote(operationsPerToken(workload, material.backbone.encoder), race);
      results.push(...resultsOf(title, workload === "pre-training" ? PRETRAINING_GOAL : goal, race, note));
    }
  }
  return results;
}

export async function bfloat16Results(): Promise<Result[]> {
  installPeers(["torch", "transformers"]);
  const material = await loadMaterial(BASE, true);
  await material.backbone.files.fetchWeights();
  const race = await raceZhegu(BASE, "fine-tuning", material, 3);
  return resultsOf("zhegu fine-tuning in bfloat16, roberta-base", 2, race);
}
