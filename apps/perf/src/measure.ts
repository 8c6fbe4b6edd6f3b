/** One of our timings beside a peer's, taken in the same run. A higher ratio is better. */
export interface Result {
  name: string;
  ratio: number;
  goal: number;
  /** What was measured on each side, with units. */
  ours: string;
  peer: string;
  note?: string;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export async function secondsFor(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** Median seconds of each side, after one warm-up each. The sides take turns, so that noise falls on both. */
export async function race(
  rounds: number,
  ours: () => unknown,
  peer: () => unknown,
): Promise<{ ours: number; peer: number }> {
  const times: [number, number][] = [];
  for (let round = 0; round <= rounds; round++) times.push([await secondsFor(ours), await secondsFor(peer)]);
  const timed = times.slice(1);
  return { ours: median(timed.map(([seconds]) => seconds)), peer: median(timed.map(([, seconds]) => seconds)) };
}

export function formatSeconds(seconds: number): string {
  return seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.1 ? 1 : 0)} ms` : `${seconds.toFixed(2)} s`;
}
