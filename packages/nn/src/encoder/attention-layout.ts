import type { Feed } from "../graph/step";
import { DYNAMIC, float32, int32, type TensorSpec } from "../graph/tensor";

/**
 * Attention is the one place where sequences need padding. They are sorted into this many groups of like length, and
 * each group is padded to its own longest.
 */
export const GROUPS = [0, 1, 2, 3] as const;

type Group = (typeof GROUPS)[number];
export type LayoutInput = "slots" | "slotIsReal" | "slotOf" | "groupSizes" | `keyBias${Group}`;

/** A row is one head of one token. A slot is a place for a row in [group][sequence][head][position] order. */
export const LAYOUT_INPUTS = {
  /** The row in each slot. */
  slots: int32(DYNAMIC),
  slotIsReal: float32(DYNAMIC, 1),
  /** The slot of each row. */
  slotOf: int32(DYNAMIC),
  /** In slots. */
  groupSizes: int32(GROUPS.length),
  ...Object.fromEntries(GROUPS.map((group) => [`keyBias${group}`, float32(DYNAMIC, 1, 1, DYNAMIC)])),
} as Record<LayoutInput, TensorSpec>;

// Softmax turns it into exactly zero.
const HIDDEN_KEY = -1e9;

export interface Span {
  start: number;
  length: number;
}

/** The groups, some perhaps empty, with the fewest padded attention scores. */
function groupByLength(spans: readonly Span[]): Span[][] {
  const sorted = spans.toSorted((a, b) => a.length - b.length);
  // For each count of the shortest sequences: the best way found to group them.
  let best = [0, ...sorted].map((_, count) => ({ cost: count === 0 ? 0 : Infinity, ends: [] as number[] }));
  for (const _ of GROUPS) {
    const previous = best;
    best = previous.map((_, end) => {
      const square = (sorted[end - 1]?.length ?? 0) ** 2;
      const cost = (start: number): number => previous[start]!.cost + (end - start) * square;
      let start = end;
      for (let other = 0; other < end; other++) if (cost(other) < cost(start)) start = other;
      return { cost: cost(start), ends: [...previous[start]!.ends, end] };
    });
  }
  const { ends } = best.at(-1)!;
  return ends.map((end, group) => sorted.slice(ends[group - 1] ?? 0, end));
}

export function attentionLayout(spans: readonly Span[], tokens: number, heads: number): Record<LayoutInput, Feed> {
  // The graph has a fixed number of groups, so an empty one gets a single slot of padding for each head.
  const groups = groupByLength(spans).map((group) => (group.length > 0 ? group : [{ start: 0, length: 0 }]));
  const widths = groups.map((group) => Math.max(group.at(-1)!.length, 1));
  const groupSizes = Int32Array.from(groups, (group, at) => group.length * heads * widths[at]!);
  const slots = new Int32Array(groupSizes.reduce((total, size) => total + size));
  const slotIsReal = new Float32Array(slots.length);
  const slotOf = new Int32Array(tokens * heads);

  let firstSlot = 0;
  const keyBiases = groups.map((group, at) => {
    const width = widths[at]!;
    const data = new Float32Array(group.length * width).fill(HIDDEN_KEY);
    for (const [sequence, { start, length }] of group.entries()) {
      data.fill(0, sequence * width, sequence * width + length);
      for (let head = 0; head < heads; head++, firstSlot += width) {
        slotIsReal.fill(1, firstSlot, firstSlot + length);
        for (let position = 0; position < length; position++) {
          const row = (start + position) * heads + head;
          slots[firstSlot + position] = row;
          slotOf[row] = firstSlot + position;
        }
      }
    }
    return [`keyBias${at}`, { shape: [group.length, 1, 1, width], data }];
  });
  return { slots, slotIsReal, slotOf, groupSizes, ...Object.fromEntries(keyBiases) };
}
