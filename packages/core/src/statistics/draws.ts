import type { Random } from "../random";
import { type AliasTable, headsTable, poissonTable } from "./alias-table";
import type { Kind, Units } from "./units";

/** Makes one resample: for each kind, adds `scale` times the number drawn to `weights[offset + kind]`. */
export type Draw = (weights: Float64Array, offset: number, scale: number) => void;

function tablesByCopies(kinds: readonly Kind[], build: (copies: number) => AliasTable): AliasTable[] {
  const tables = new Map<number, AliasTable>();
  return kinds.map(({ copies }) => tables.get(copies) ?? tables.set(copies, build(copies)).get(copies)!);
}

/** Draws as many units as the stratum has, with replacement. */
class StratumDraw {
  readonly #kindOfUnit: Int32Array;
  readonly #bits: Int32Array;
  readonly #counts: Int32Array;
  readonly #poisson: AliasTable[] | undefined;

  constructor(
    kinds: readonly Kind[],
    readonly firstKind: number,
    readonly random: Random,
  ) {
    const units = kinds.reduce((sum, kind) => sum + kind.copies, 0);
    this.#kindOfUnit = new Int32Array(units);
    for (let kind = 0, unit = 0; kind < kinds.length; kind++) {
      this.#kindOfUnit.fill(firstKind + kind, unit, unit + kinds[kind]!.copies);
      unit += kinds[kind]!.copies;
    }
    this.#bits = new Int32Array(units);
    this.#counts = new Int32Array(kinds.length);
    // Aiming a little short makes most Poisson totals usable, and leaves only about √units to be drawn singly.
    const share = 1 - 0.5 / Math.sqrt(units);
    const saves = 4 * kinds.length < units;
    this.#poisson = saves ? tablesByCopies(kinds, (copies) => poissonTable(copies * share)) : undefined;
  }

  add(weights: Float64Array, offset: number, scale: number): void {
    const kindOfUnit = this.#kindOfUnit;
    const bits = this.#bits;
    const left = kindOfUnit.length - (this.#poisson ? this.#addInBulk(this.#poisson, weights, offset, scale) : 0);
    const toUnit = kindOfUnit.length * 2 ** -32;
    this.random.fill(bits, left);
    for (let at = 0; at < left; at++) weights[offset + kindOfUnit[((bits[at]! >>> 0) * toUnit) | 0]!]! += scale;
  }

  /** Given their total, independent Poisson counts are exactly that many draws with replacement. Returns the total. */
  #addInBulk(tables: readonly AliasTable[], weights: Float64Array, offset: number, scale: number): number {
    const counts = this.#counts;
    let total: number;
    do {
      total = 0;
      this.random.fill(counts, counts.length);
      for (let kind = 0; kind < counts.length; kind++) {
        counts[kind] = tables[kind]!.draw(counts[kind]!);
        total += counts[kind]!;
      }
    } while (total > this.#kindOfUnit.length);
    for (let kind = 0; kind < counts.length; kind++) weights[offset + this.firstKind + kind]! += scale * counts[kind]!;
    return total;
  }
}

/** The bootstrap: each stratum keeps its number of units. */
export function bootstrapDraw({ kinds }: Units, random: Random): Draw {
  const strata: StratumDraw[] = [];
  for (let first = 0, end = 1; end <= kinds.length; end++) {
    if (kinds[end]?.stratum === kinds[first]!.stratum) continue;
    strata.push(new StratumDraw(kinds.slice(first, end), first, random));
    first = end;
  }
  return (weights, offset, scale) => {
    for (let stratum = 0; stratum < strata.length; stratum++) strata[stratum]!.add(weights, offset, scale);
  };
}

/** Randomisation: a coin for each unit. It weighs the kinds twice over, first the units kept, then those swapped. */
export function swapDraw({ kinds }: Units, random: Random): Draw {
  const tables = tablesByCopies(kinds, headsTable);
  const copies = Int32Array.from(kinds, (kind) => kind.copies);
  const bits = new Int32Array(kinds.length);
  return (weights, offset, scale) => {
    random.fill(bits, bits.length);
    for (let kind = 0; kind < bits.length; kind++) {
      const swapped = tables[kind]!.draw(bits[kind]!);
      weights[offset + kind]! += scale * (copies[kind]! - swapped);
      weights[offset + bits.length + kind]! += scale * swapped;
    }
  };
}
