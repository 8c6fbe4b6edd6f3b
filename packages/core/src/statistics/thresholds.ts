import { Random } from "../random";
import { select } from "./quantile";
import { ALPHA, SCORE_RESAMPLES, SEED } from "./settings";

/** Below this, two entries' parts differ by rounding alone. */
const NO_SPREAD = 1e-9;

const CRITICAL_RANK = Math.ceil((1 - ALPHA) * SCORE_RESAMPLES);

/** The products of `vector` with each row from `first` on. Four rows at a time share its loads. */
function multiply(vector: Float64Array, rows: readonly Float64Array[], first: number, products: Float64Array): void {
  for (let row = first; row < rows.length; row += 4) {
    const a = rows[row]!;
    const b = rows[row + 1] ?? a;
    const c = rows[row + 2] ?? a;
    const d = rows[row + 3] ?? a;
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let at = 0; at < vector.length; at++) {
      const value = vector[at]!;
      sumA += value * a[at]!;
      sumB += value * b[at]!;
      sumC += value * c[at]!;
      sumD += value * d[at]!;
    }
    products[row] = sumA;
    products[row + 1] = sumB;
    products[row + 2] = sumC;
    products[row + 3] = sumD;
  }
}

/** Removes what all entries have in common, which changes no difference between two of them. */
function centre(entries: readonly Float64Array[]): void {
  const mean = new Float64Array(entries[0]!.length);
  for (const parts of entries) for (let at = 0; at < mean.length; at++) mean[at]! += parts[at]! / entries.length;
  for (const parts of entries) for (let at = 0; at < mean.length; at++) parts[at]! -= mean[at]!;
}

/** One entry's parts, summed under each set of random weights. `order` lists the resamples by the size of the sum. */
interface Noise {
  sums: Float64Array;
  order: Uint16Array;
}

function drawNoise(entries: readonly Float64Array[]): Noise[] {
  const random = new Random(SEED, 2);
  const sums = entries.map(() => new Float64Array(SCORE_RESAMPLES));
  const weights = new Float64Array(entries[0]!.length);
  const products = new Float64Array(entries.length + 3);
  for (let resample = 0; resample < SCORE_RESAMPLES; resample++) {
    for (let unit = 0; unit < weights.length; unit++) weights[unit] = random.normal();
    multiply(weights, entries, 0, products);
    for (let entry = 0; entry < entries.length; entry++) sums[entry]![resample] = products[entry]!;
  }
  const resamples = new Uint16Array(SCORE_RESAMPLES).map((_, resample) => resample);
  return sums.map((own) => ({ sums: own, order: resamples.toSorted((a, b) => Math.abs(own[b]!) - Math.abs(own[a]!)) }));
}

/** Records the pair's gaps, in spreads, in the resamples where `one` has at least half of a gap that matters. */
function raise(largest: Float64Array, one: Noise, other: Noise, spread: number, matters: number): void {
  for (let at = 0; at < SCORE_RESAMPLES; at++) {
    const resample = one.order[at]!;
    if (2 * Math.abs(one.sums[resample]!) < matters * spread) return;
    largest[resample] = Math.max(largest[resample]!, Math.abs(one.sums[resample]! - other.sums[resample]!) / spread);
  }
}

/**
 * The gap that each pair must pass, in the order (0, 1), (0, 2) … (1, 2) …, given each entry's part in each unit, which
 * it overwrites. Between equal entries a unit is as likely to favour one as the other, so random weights around zero
 * show what chance can do. A threshold is the pair's own spread, times the multiple that the worst of all pairs stays
 * within in 95% of resamples.
 */
export function simultaneousThresholds(entries: readonly Float64Array[]): Float64Array {
  centre(entries);
  const noise = drawNoise(entries);
  const squares = entries.map((parts) => parts.reduce((sum, part) => sum + part * part, 0));
  const products = new Float64Array(entries.length + 3);
  const spreads = new Float64Array((entries.length * (entries.length - 1)) / 2);
  const largest = new Float64Array(SCORE_RESAMPLES);
  // The multiple only grows as pairs are added, so a gap below its present value can be skipped.
  let multiple = 0;
  for (let a = 0, pair = 0; a < entries.length; a++) {
    multiply(entries[a]!, entries, a + 1, products);
    for (let b = a + 1; b < entries.length; b++) {
      const spread = Math.sqrt(Math.max(0, squares[a]! + squares[b]! - 2 * products[b]!));
      spreads[pair++] = spread;
      if (spread < NO_SPREAD) continue;
      raise(largest, noise[a]!, noise[b]!, spread, multiple);
      raise(largest, noise[b]!, noise[a]!, spread, multiple);
    }
    multiple = select(largest.slice(), CRITICAL_RANK);
  }
  for (let pair = 0; pair < spreads.length; pair++) spreads[pair] = spreads[pair]! * multiple + NO_SPREAD;
  return spreads;
}
