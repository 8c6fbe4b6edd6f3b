/** Counts this much rarer than the likeliest one are left out: 32 random bits would never draw them. */
const NEGLIGIBLE = 1e-12;

/** Draws a count from a fixed distribution in constant time, by Walker's alias method. */
export class AliasTable {
  readonly #keep: Float64Array;
  /** Two for each slot: its own count, then the one that fills the rest of it. */
  readonly #counts: Int32Array;

  /** `step(k)` is the chance of k + 1 over the chance of k. */
  constructor(mode: number, step: (count: number) => number) {
    const chances = [1];
    let first = mode;
    while (first > 0 && chances.at(-1)! > NEGLIGIBLE) chances.push(chances.at(-1)! / step(--first));
    chances.reverse();
    while (chances.at(-1)! > NEGLIGIBLE) chances.push(chances.at(-1)! * step(first + chances.length - 1));

    const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
    const keep = new Float64Array(chances.length);
    const counts = new Int32Array(2 * chances.length);
    const under: number[] = [];
    const over: number[] = [];
    for (let slot = 0; slot < keep.length; slot++) {
      keep[slot] = chances[slot]! / mean;
      counts[2 * slot] = counts[2 * slot + 1] = first + slot;
      (keep[slot]! < 1 ? under : over).push(slot);
    }
    while (under.length > 0 && over.length > 0) {
      const [slot, donor] = [under.pop()!, over.pop()!];
      counts[2 * slot + 1] = first + donor;
      keep[donor]! -= 1 - keep[slot]!;
      (keep[donor]! < 1 ? under : over).push(donor);
    }
    this.#keep = keep;
    this.#counts = counts;
  }

  /** Turns 32 random bits into a count. */
  draw(bits: number): number {
    const place = (bits >>> 0) * 2 ** -32 * this.#keep.length;
    const slot = place | 0;
    return this.#counts[2 * slot + +(place - slot >= this.#keep[slot]!)]!;
  }
}

export function poissonTable(mean: number): AliasTable {
  return new AliasTable(Math.floor(mean), (count) => mean / (count + 1));
}

/** The number of heads in so many tosses of a fair coin. */
export function headsTable(tosses: number): AliasTable {
  return new AliasTable(tosses >> 1, (count) => (tosses - count) / (count + 1));
}
