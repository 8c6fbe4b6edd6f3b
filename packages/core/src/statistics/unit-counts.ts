import { blockSize, errorCell, type ItemCounts } from "../metrics/counts";
import type { Units } from "./units";

/** What one unit of each kind adds to the totals, as a sparse matrix with a row for each cell that is ever added to. */
export interface UnitCounts {
  /** The length of the totals. */
  size: number;
  cells: Int32Array;
  /** Where each cell's entries end in `kinds` and `amounts`. */
  ends: Int32Array;
  kinds: Int32Array;
  amounts: Float64Array;
  /** False where some amounts are squared errors. */
  whole: boolean;
}

/** Sums the items of each kind, once. Given several systems, it lists the kinds again for each of them. */
export function countUnits(units: Units, ...systems: ItemCounts[]): UnitCounts {
  const rows = new Map<number, { kinds: number[]; amounts: number[] }>();
  let entries = 0;
  function add(cell: number, kind: number, amount: number): void {
    const row = rows.get(cell) ?? rows.set(cell, { kinds: [], amounts: [] }).get(cell)!;
    const last = row.kinds.length - 1;
    if (last >= 0 && row.kinds[last] === kind) row.amounts[last]! += amount;
    else {
      row.kinds.push(kind);
      row.amounts.push(amount);
      entries++;
    }
  }

  let kind = 0;
  for (const { classes, cells, squaredErrors } of systems) {
    for (const { items } of units.kinds) {
      for (const item of items) {
        add(cells[item]!, kind, 1);
        if (squaredErrors) add(errorCell(cells[item]!, classes), kind, squaredErrors[item]!);
      }
      kind++;
    }
  }

  const counts: UnitCounts = {
    size: systems[0]!.groups * blockSize(systems[0]!.classes),
    cells: Int32Array.from(rows.keys()),
    ends: new Int32Array(rows.size),
    kinds: new Int32Array(entries),
    amounts: new Float64Array(entries),
    whole: !systems.some((system) => system.squaredErrors),
  };
  let end = 0;
  for (const [at, row] of [...rows.values()].entries()) {
    counts.kinds.set(row.kinds, end);
    counts.amounts.set(row.amounts, end);
    end += row.kinds.length;
    counts.ends[at] = end;
  }
  return counts;
}
