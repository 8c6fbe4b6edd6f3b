import type { ItemCounts } from "../metrics/counts";
import type { MetricOfTotals } from "../metrics/engine";
import { Random } from "../random";
import { bootstrapDraw, type Draw, swapDraw } from "./draws";
import { SEED } from "./settings";
import { countUnits, type UnitCounts } from "./unit-counts";
import type { Units } from "./units";

/** By system, then metric: the score in each resample. */
export type Resampled = Float64Array[][];

export interface Plan {
  units: Units;
  metrics: readonly MetricOfTotals[];
  resamples: number;
}

/** Sets of weights that are summed in one pass over a system's counts. */
const SETS = 4;

function sumSets({ ends, kinds, amounts }: UnitCounts, weights: Float64Array, sums: Float64Array): void {
  const stride = weights.length / SETS;
  for (let row = 0, entry = 0; row < ends.length; row++) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (const end = ends[row]!; entry < end; entry++) {
      const kind = kinds[entry]!;
      const amount = amounts[entry]!;
      first += amount * weights[kind]!;
      second += amount * weights[(kind + stride) | 0]!;
      third += amount * weights[(kind + 2 * stride) | 0]!;
      fourth += amount * weights[(kind + 3 * stride) | 0]!;
    }
    sums[row * SETS] = first;
    sums[row * SETS + 1] = second;
    sums[row * SETS + 2] = third;
    sums[row * SETS + 3] = fourth;
  }
}

/** Moves the highest digit of one set's sums, worth `scale`, into the totals. */
function takeDigit(cells: Int32Array, sums: Float64Array, set: number, scale: number, totals: Float64Array): void {
  const inverse = 1 / scale;
  for (let row = 0; row < cells.length; row++) {
    const sum = sums[row * SETS + set]!;
    const digit = scale === 1 ? sum : Math.floor(sum * inverse);
    totals[cells[row]!] = digit;
    sums[row * SETS + set] = sum - digit * scale;
  }
}

/**
 * Counts are small whole numbers and a double holds 53 bits, so one weight can carry several resamples as the digits
 * of a large base, and one exact sum serves them all. Returns what each digit is worth, the highest first.
 */
function digitScales({ count, kinds }: Units, systems: readonly UnitCounts[]): number[] {
  if (!systems.every((system) => system.whole)) return [1];
  const largestTotal = count * kinds.reduce((largest, kind) => Math.max(largest, kind.items.length), 1);
  const bits = Math.ceil(Math.log2(largestTotal + 2));
  const digits = Math.floor(53 / bits);
  return Array.from({ length: digits }, (_, digit) => 2 ** (bits * (digits - 1 - digit)));
}

function resample(plan: Plan, systems: readonly UnitCounts[], kinds: number, draw: Draw): Resampled {
  const { units, metrics, resamples } = plan;
  const scales = digitScales(units, systems);
  const batch = SETS * scales.length;
  const scores = systems.map(() => metrics.map(() => new Float64Array(resamples)));
  const weights = new Float64Array(SETS * kinds);
  const totals = new Float64Array(systems[0]!.size);
  const sums = new Float64Array(SETS * systems.reduce((most, system) => Math.max(most, system.cells.length), 0));
  for (let done = 0; done < resamples; done += batch) {
    const size = Math.min(batch, resamples - done);
    weights.fill(0);
    for (let at = 0; at < size; at++) draw(weights, (at % SETS) * kinds, scales[(at / SETS) | 0]!);
    for (let system = 0; system < systems.length; system++) {
      const own = scores[system]!;
      sumSets(systems[system]!, weights, sums);
      totals.fill(0);
      for (let at = 0; at < size; at++) {
        takeDigit(systems[system]!.cells, sums, at % SETS, scales[(at / SETS) | 0]!, totals);
        for (let metric = 0; metric < metrics.length; metric++) own[metric]![done + at] = metrics[metric]!(totals);
      }
    }
  }
  return scores;
}

/** Every system is scored on the same resamples, each by the same rules as a test set made of the units drawn. */
export function bootstrap(plan: Plan, systems: readonly ItemCounts[]): Resampled {
  const { units } = plan;
  const counts = systems.map((system) => countUnits(units, system));
  return resample(plan, counts, units.kinds.length, bootstrapDraw(units, new Random(SEED)));
}

/** The two systems' scores after they swap their predictions on a random half of the units. */
export function randomise(plan: Plan, a: ItemCounts, b: ItemCounts): Resampled {
  const { units } = plan;
  const counts = [countUnits(units, a, b), countUnits(units, b, a)];
  return resample(plan, counts, 2 * units.kinds.length, swapDraw(units, new Random(SEED, 1)));
}
