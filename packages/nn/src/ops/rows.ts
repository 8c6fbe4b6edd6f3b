import { FLOAT, INT, typeOf } from "../graph/attributes";
import { differentiable, integer, native } from "../graph/executor";
import { float32, specOf, type Tensor } from "../graph/tensor";
import { asTensor, type Dimension, dimension, knownLengths } from "./shapes";

/** `indices` may have any shape, and may repeat. */
export function gatherRows(table: Tensor, indices: Tensor): Tensor {
  return differentiable([table], () => {
    const attributes = { Tparams: typeOf(table), Tindices: INT, Taxis: INT };
    const spec = specOf(table, [...indices.shape, ...table.shape.slice(1)]);
    const value = native("GatherV2", [table, indices, integer(0)], attributes, spec);
    return { value, gradient: (upstream) => [scatterRows(upstream, indices, dimension(table, 0))] };
  });
}

/** Adds each row of `rows` to the row of a zero table that its index names. */
export function scatterRows(rows: Tensor, indices: Tensor, count: Dimension): Tensor {
  return differentiable([rows], () => {
    const spec = float32(...knownLengths([count]), ...rows.shape.slice(indices.rank));
    const attributes = { T: FLOAT, Tindices: INT, Tnumsegments: INT };
    const value = native("UnsortedSegmentSum", [rows, indices, asTensor(count)], attributes, spec);
    return { value, gradient: (upstream) => [gatherRows(upstream, indices)] };
  });
}
