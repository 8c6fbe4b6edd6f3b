import type { SubtaskGold } from "../gold";
import { countItems, type ItemCounts, sumCounts } from "../metrics/counts";
import { compileMetric } from "../metrics/engine";
import type { SubtaskPredictions } from "../predictions";
import type { Interval } from "../report";
import type { Subtask } from "../task";
import { percentileInterval } from "./quantile";
import { bootstrap, type Plan, type Resampled, randomise } from "./resample";
import { PAIRED_RESAMPLES, TIE } from "./settings";
import { findUnits, type Resampling } from "./units";

/** Two systems on one subtask. Each result is a list in the order of the subtask's metrics, as A minus B. */
export class Pair {
  readonly differences: number[];
  readonly units: number;
  readonly #plan: Plan;
  /** The two in an order of their own, so that exchanging A and B mirrors every result exactly. */
  readonly #sides: [ItemCounts, ItemCounts];
  readonly #exchanged: boolean;

  constructor(
    resampling: Resampling,
    subtask: Subtask,
    gold: SubtaskGold,
    predictions: readonly [SubtaskPredictions, SubtaskPredictions],
    resamples = PAIRED_RESAMPLES,
  ) {
    const [a, b] = [countItems(subtask, gold, predictions[0]), countItems(subtask, gold, predictions[1])];
    const [totalsA, totalsB] = [sumCounts(a), sumCounts(b)];
    const metrics = subtask.metrics.map((metric) => compileMetric(metric, subtask.labels));
    const firstUnequal = totalsA.findIndex((total, cell) => Math.abs(total - totalsB[cell]!) > 1e-6);
    this.#exchanged = firstUnequal >= 0 && totalsA[firstUnequal]! < totalsB[firstUnequal]!;
    this.#sides = this.#exchanged ? [b, a] : [a, b];
    this.#plan = { units: findUnits(resampling, gold, this.#sides), metrics, resamples };
    this.units = this.#plan.units.count;
    this.differences = metrics.map((metric) => metric(totalsA) - metric(totalsB));
  }

  intervals(): Interval[] {
    return this.#subtract(bootstrap(this.#plan, this.#sides)).map(percentileInterval);
  }

  /** Two-sided. Ties count as extreme, and so does the observed split itself, so a system against itself gives 1. */
  pValues(): number[] {
    return this.#subtract(randomise(this.#plan, ...this.#sides)).map((differences, metric) => {
      const observed = Math.abs(this.differences[metric]!) - TIE;
      let extreme = 1;
      for (let at = 0; at < differences.length; at++) extreme += +(Math.abs(differences[at]!) >= observed);
      return extreme / (differences.length + 1);
    });
  }

  #subtract(resampled: Resampled): Float64Array[] {
    const [a, b] = this.#exchanged ? resampled.toReversed() : resampled;
    for (const [metric, scores] of a!.entries()) {
      const others = b![metric]!;
      for (let at = 0; at < scores.length; at++) scores[at]! -= others[at]!;
    }
    return a!;
  }
}
