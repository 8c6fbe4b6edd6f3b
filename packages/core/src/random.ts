/** A seeded generator (sfc32): the same seed gives the same numbers on every machine. */
export class Random {
  // An Int32Array keeps the state out of boxed doubles, which resampling loops would pay for.
  readonly #state = new Int32Array(4);

  /** `stream` gives independent sequences from one seed, such as one for each epoch. */
  constructor(seed: number, stream = 0) {
    this.#state.set([0x9e3779b9, seed, stream, 1]);
    for (let round = 0; round < 16; round++) this.bits();
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const state = this.#state;
    const b = state[1]!;
    const c = state[2]!;
    const result = (state[0]! + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** From 0 up to, but not including, 1. */
  uniform(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `end`. */
  below(end: number): number {
    return Math.floor(this.uniform() * end);
  }

  pick<T>(values: readonly T[]): T {
    return values[this.below(values.length)]!;
  }

  shuffled<T>(values: readonly T[]): T[] {
    const result = [...values];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other]!, result[last]!];
    }
    return result;
  }
}
