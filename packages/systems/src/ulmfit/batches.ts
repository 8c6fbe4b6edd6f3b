import { pack, ranksOf } from "@stancebench/nn/recurrent/packing";
import type { UlmfitConfig } from "./config";
import type { Instance } from "./instances";

export const BATCH_INPUTS = [
  "onwardIds",
  "onwardStarts",
  "onwardRanks",
  "onwardPooled",
  "reverseIds",
  "reverseStarts",
  "reverseRanks",
  "reversePooled",
  "owners",
] as const;

export type BatchInput = (typeof BATCH_INPUTS)[number];

/** The pooled words are each instance's last. Reading backwards, nothing before them matters, so it is not read. */
export function batchOf(
  instances: readonly Instance[],
  pooling: UlmfitConfig["pooling"],
): Record<BatchInput, Int32Array> {
  const pooled = instances.map(({ ids, postLength }) => (pooling === "post" ? postLength : ids.length));
  const onward = pack(instances.map(({ ids }) => ids));
  const reverse = pack(instances.map(({ ids }, at) => ids.slice(-pooled[at]!).reverse()));
  return {
    onwardIds: onward.values,
    onwardStarts: onward.starts,
    onwardRanks: ranksOf(onward),
    onwardPooled: Int32Array.from(onward.rows.flatMap((rows, at) => [...rows.slice(-pooled[at]!)])),
    reverseIds: reverse.values,
    reverseStarts: reverse.starts,
    reverseRanks: ranksOf(reverse),
    reversePooled: Int32Array.from(reverse.rows.flatMap((rows) => [...rows])),
    owners: Int32Array.from(pooled.flatMap((length, at) => Array<number>(length).fill(at))),
  };
}
