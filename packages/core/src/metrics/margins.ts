import { blockSize } from "./counts";

/** The sums of a confusion matrix that every metric is made of. Reusable, as resampling fills it many times. */
export class Margins {
  readonly right: Float64Array;
  readonly gold: Float64Array;
  readonly predicted: Float64Array;
  items = 0;
  squaredError = 0;

  constructor(readonly classes: number) {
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
    return this;
  }
}
