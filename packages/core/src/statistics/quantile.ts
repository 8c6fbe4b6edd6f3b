import type { Interval } from "../report";
import { ALPHA } from "./settings";

/** Moves the value of this rank to its sorted place, with none larger before it and none smaller after (Hoare). */
export function select(values: Float64Array, rank: number): number {
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = values[rank]!;
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left]! < pivot) left++;
      while (values[right]! > pivot) right--;
      if (left > right) break;
      const held = values[left]!;
      values[left++] = values[right]!;
      values[right--] = held;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return values[rank]!;
}

/** Interpolates between neighbours, as NumPy does by default. It reorders `values`. */
function quantile(values: Float64Array, share: number): number {
  const place = share * (values.length - 1);
  const rank = Math.floor(place);
  const below = select(values, rank);
  return place === rank ? below : below + (place - rank) * (select(values.subarray(rank + 1), 0) - below);
}

/** It reorders `values`. */
export function percentileInterval(values: Float64Array): Interval {
  return [quantile(values, ALPHA / 2), quantile(values, 1 - ALPHA / 2)];
}
