import { blockSize } from "./counts";

/** The sums of a confusion matrix that every metric is made of. Reusable, as resampling fills it many times. */
export class Margins {
  readonly right: Float64Array;
  readonly gold: Float64Array;
  readonly predicted: Float64Array;
  items = 0;
  squaredError = 0;
  /** What the answers earn by the score matrix, if there is one. */
  earned = 0;

  /** `points` is a score matrix, row by row. */
  constructor(
    readonly classes: number,
    private readonly points?: Float64Array,
  ) {
    this.right = new Float64Array(classes);
    this.gold = new Float64Array(classes);
    this.predicted = new Float64Array(classes);
  }

  /** Pools the groups from `first` up to, but not including, `end`. */
  fill(totals: ArrayLike<number>, first: number, end: number): this {
    const { classes, right, gold, predicted } = this;
    for (let label = 0; label < classes; label++) right[label] = gold[label] = predicted[label] = 0;
    this.items = this.squaredError = 0;
    for (let group = first; group < end; group++) {
      let cell = group * blockSize(classes);
      for (let truth = 0; truth < classes; truth++) {
        right[truth]! += totals[cell + truth]!;
        let row = 0;
        for (let guess = 0; guess < classes; guess++) {
          const count = totals[cell++]!;
          row += count;
          predicted[guess]! += count;
        }
        gold[truth]! += row;
        this.items += row;
      }
      this.squaredError += totals[cell]!;
    }
    if (this.points) this.earned = this.#sumPoints(this.points, totals, first, end);
    return this;
  }

  #sumPoints(points: Float64Array, totals: ArrayLike<number>, first: number, end: number): number {
    let sum = 0;
    for (let group = first; group < end; group++) {
      const start = group * blockSize(this.classes);
      for (let cell = 0; cell < points.length; cell++) sum += points[cell]! * totals[start + cell]!;
    }
    return sum;
  }
}
