/** A seeded generator (sfc32): the same seed gives the same numbers on every machine. */
export class Random {
  // An Int32Array keeps the state out of boxed doubles, which resampling loops would pay for.
  readonly #state = new Int32Array(4);
  readonly #one = new Int32Array(1);

  /** `stream` gives independent sequences from one seed, such as one for each epoch. */
  constructor(seed: number, stream = 0) {
    this.#state.set([0x9e3779b9, seed, stream, 1]);
    for (let round = 0; round < 16; round++) this.bits();
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    this.fill(this.#one, 1);
    return this.#one[0]!;
  }

  /** The next `count` results of `bits` at once, which is faster, as the state stays in registers. */
  fill(target: Int32Array, count: number): void {
    const state = this.#state;
    let a = state[0]!;
    let b = state[1]!;
    let c = state[2]!;
    let counter = state[3]!;
    for (let at = 0; at < count; at++) {
      const result = (((a + b) | 0) + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + result) | 0;
      target[at] = result;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }

  /** From 0 up to, but not including, 1. */
  uniform(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `end`. */
  below(end: number): number {
    return Math.floor(this.uniform() * end);
  }

  /** With mean 0 and variance 1 (Box and Muller). */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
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
