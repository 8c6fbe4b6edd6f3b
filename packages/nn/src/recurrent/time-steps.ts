import { FLOAT, INT } from "../graph/attributes";
import { integers, native } from "../graph/executor";
import { DYNAMIC, int32, specOf, type Tensor } from "../graph/tensor";
import { binary } from "../ops/arithmetic";
import { asTensor, dimension, lengthsTensor, reshape, slice } from "../ops/shapes";

/** One step of packed sequences. Nothing here has a gradient. */
export interface TimeStep {
  /** This step's rows of a packed tensor. */
  rowsOf(packed: Tensor): Tensor;
  /** Drops the rows of sequences that ended at the step before. */
  shrink(state: Tensor): Tensor;
  /** Adds zero rows for sequences that end at this step. */
  grow(state: Tensor): Tensor;
}

function range(x: Tensor, begin: Tensor, end: Tensor): Tensor {
  return native(
    "StridedSlice",
    [x, begin, end, integers([1])],
    { T: FLOAT, Index: INT },
    specOf(x, x.shape.with(0, DYNAMIC)),
  );
}

export function stepCount(starts: Tensor): Tensor {
  return binary("Sub", asTensor(dimension(starts, 0)), 1);
}

/** The first step has a row for every sequence. */
export function sequenceCount(starts: Tensor): Tensor {
  return reshape(slice(starts, 0, 1, 1), []);
}

/** Works out every step's bounds at once, so that a turn of a loop only looks them up. */
export function timeSteps(starts: Tensor): (step: Tensor) => TimeStep {
  const count = stepCount(starts);
  const column = (from: number): Tensor => reshape(slice(starts, 0, from, count), [DYNAMIC, 1]);
  const [begins, ends] = [column(0), column(1)];
  const sizes = binary("Sub", ends, begins);
  const pad = (x: Tensor, margins: number[], shape: number[]): Tensor =>
    native("Pad", [x, reshape(integers(margins), [2, 2])], { T: INT }, int32(...shape));
  const ending = binary("Sub", sizes, pad(slice(sizes, 0, 1, DYNAMIC), [0, 1, 0, 0], [DYNAMIC, 1]));
  const margins = reshape(pad(ending, [0, 0, 1, 2], [DYNAMIC, 4]), [DYNAMIC, 2, 2]);

  return (step) => {
    const [begin, end, size, margin] = [begins, ends, sizes, margins].map((table) => {
      const attributes = { Tparams: INT, Tindices: INT, Taxis: INT };
      return native("GatherV2", [table, step, asTensor(0)], attributes, int32(...table.shape.slice(1)));
    }) as [Tensor, Tensor, Tensor, Tensor];
    return {
      rowsOf: (packed) => range(packed, begin, end),
      shrink: (state) => range(state, lengthsTensor([0]), size),
      grow: (state) => native("Pad", [state, margin], { T: FLOAT }, specOf(state, state.shape.with(0, DYNAMIC))),
    };
  };
}
