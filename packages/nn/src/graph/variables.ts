import { FLOAT } from "./attributes";
import { executor } from "./executor";
import { float32, type Tensor, type Tensors } from "./tensor";

export type Initialiser =
  /** The program's `values` must hold it. */
  | "given"
  | "zeros"
  | "ones"
  /** The standard deviation. */
  | { normal: number }
  /** From minus this bound to plus it. */
  | { uniform: number }
  | { copy: Variable };

/** Describes float32 state. Each program holds its own values, found by name, and keeps them on the device. */
export interface Variable {
  name: string;
  shape: readonly number[];
  /** Used unless the program is given a value of this name. */
  init: Initialiser;
}

export function read(variable: Variable): Tensor {
  return executor().execute({
    op: "ReadVariableOp",
    variables: [variable],
    inputs: [],
    attributes: { dtype: FLOAT },
    outputs: [float32(...variable.shape)],
  })[0]!;
}

/** By name. `source` reads a stand-in under each name, such as the variable's moving average. */
export function readAll(variables: readonly Variable[], source = (variable: Variable): Variable => variable): Tensors {
  return Object.fromEntries(variables.map((variable) => [variable.name, read(source(variable))]));
}

export function assign(variable: Variable, value: Tensor): void {
  executor().execute({
    op: "AssignVariableOp",
    variables: [variable],
    inputs: [value],
    attributes: { dtype: FLOAT },
    outputs: [],
  });
}
