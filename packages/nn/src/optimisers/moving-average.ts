import { FLOAT } from "../graph/attributes";
import { executor, scalar } from "../graph/executor";
import { read, type Variable } from "../graph/variables";
import { binary } from "../ops/arithmetic";

/** The variable that holds the exponential moving average of another. It starts as a copy. */
export function averageOf(variable: Variable): Variable {
  return { name: `average/${variable.name}`, shape: variable.shape, init: { copy: variable } };
}

/** Call it after the optimiser's step. */
export function updateAverages(variables: readonly Variable[], decay: number): void {
  for (const variable of variables) {
    const average = averageOf(variable);
    executor().execute({
      op: "ResourceApplyGradientDescent",
      variables: [average],
      inputs: [scalar(1 - decay), binary("Sub", read(average), read(variable))],
      attributes: { T: FLOAT },
      outputs: [],
    });
  }
}
