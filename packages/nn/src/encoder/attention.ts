import { FLOAT, INT } from "../graph/attributes";
import { differentiable, executor, integer } from "../graph/executor";
import { DYNAMIC, float32, type Tensor } from "../graph/tensor";
import { softmax } from "../ops/activations";
import { add, multiply, subtract, sum } from "../ops/arithmetic";
import { dropout } from "../ops/dropout";
import { matMul } from "../ops/linear";
import { gatherRows } from "../ops/rows";
import { concat, dimension, reshape } from "../ops/shapes";
import { GROUPS } from "./attention-layout";
import type { PackedBatch } from "./packing";

/** Moves [tokens, width] to and from one padded [sequences, heads, positions, head width] for each group. */
function regrouping(batch: PackedBatch, width: number, heads: number) {
  const headWidth = width / heads;
  const toSlots = (x: Tensor): Tensor => gatherRows(reshape(x, [DYNAMIC, headWidth]), batch.slots);
  const toGroups = (slots: Tensor): Tensor[] =>
    executor()
      .execute({
        op: "SplitV",
        inputs: [slots, batch.groupSizes, integer(0)],
        attributes: { T: FLOAT, Tlen: INT, num_split: GROUPS.length },
        outputs: GROUPS.map(() => float32(DYNAMIC, headWidth)),
      })
      .map((rows, group) => {
        const keyBias = batch[`keyBias${GROUPS[group]!}`];
        return reshape(rows, [dimension(keyBias, 0), heads, dimension(keyBias, 3), headWidth]);
      });
  return {
    /** Padding holds copies of some real row. */
    spread: (x: Tensor): Tensor[] => toGroups(toSlots(x)),
    spreadWithZeros: (x: Tensor): Tensor[] => toGroups(multiply(toSlots(x), batch.slotIsReal)),
    collect(groups: readonly Tensor[]): Tensor {
      const slots = groups.map((group) => reshape(group, [DYNAMIC, headWidth]));
      return reshape(gatherRows(concat(slots, 0), batch.slotOf), [DYNAMIC, width]);
    },
  };
}

/** Multi-head attention within each sequence of a packed batch. All four tensors are [tokens, width]. */
export function selfAttention(
  [query, key, value]: readonly [Tensor, Tensor, Tensor],
  batch: PackedBatch,
  heads: number,
  dropoutRate: number,
): Tensor {
  const width = query.shape[1]!;
  const { spread, spreadWithZeros, collect } = regrouping(batch, width, heads);
  const inputs = [multiply(query, (width / heads) ** -0.5), key, value];
  return differentiable(inputs, () => {
    const [queries, keys, values] = inputs.map(spread) as [Tensor[], Tensor[], Tensor[]];
    const shares = GROUPS.map((at) =>
      softmax(add(matMul(queries[at]!, keys[at]!, false, true), batch[`keyBias${at}`])),
    );
    const keptShares = shares.map((share) => dropout(share, dropoutRate));

    const gradient = (upstream: Tensor): Tensor[] => {
      const contexts = spreadWithZeros(upstream);
      // Through dropout and softmax at once, so that the dropout mask need not be kept.
      const scores = GROUPS.map((at) => {
        const weighted = multiply(matMul(contexts[at]!, values[at]!, false, true), keptShares[at]!);
        return subtract(weighted, multiply(shares[at]!, sum(weighted, [-1], true)));
      });
      return [
        collect(GROUPS.map((at) => matMul(scores[at]!, keys[at]!))),
        collect(GROUPS.map((at) => matMul(scores[at]!, queries[at]!, true))),
        collect(GROUPS.map((at) => matMul(keptShares[at]!, contexts[at]!, true))),
      ];
    };
    return { value: collect(GROUPS.map((at) => matMul(keptShares[at]!, values[at]!))), gradient };
  });
}
