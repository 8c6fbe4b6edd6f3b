import { FLOAT, INT } from "../graph/attributes";
import { differentiable, native } from "../graph/executor";
import { DYNAMIC, float32, type Tensor } from "../graph/tensor";
import { binary, toFloat } from "../ops/arithmetic";
import { gatherRows } from "../ops/rows";
import { asTensor, type Dimension } from "../ops/shapes";

/** The greatest value in each column among the rows of each of `count` sequences. `owners` gives each row's sequence. */
export function maxPool(rows: Tensor, owners: Tensor, count: Dimension): Tensor {
  return differentiable([rows], () => {
    const attributes = { T: FLOAT, Tindices: INT, Tnumsegments: INT };
    const spec = float32(DYNAMIC, rows.shape[1]!);
    const value = native("UnsortedSegmentMax", [rows, owners, asTensor(count)], attributes, spec);
    const gradient = (upstream: Tensor): Tensor[] => {
      const greatest = native("Equal", [rows, gatherRows(value, owners)], { T: FLOAT }, { ...spec, dtype: "bool" });
      return [binary("Mul", toFloat(greatest), gatherRows(upstream, owners))];
    };
    return { value, gradient };
  });
}
