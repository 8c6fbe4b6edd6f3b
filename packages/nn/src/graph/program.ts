import { Failure } from "@stancebench/core/errors";
import type { Target } from "../runtime/runtime";
import type { Weights } from "../weights/weights";
import type { FeedsOf, ResultsOf, Steps } from "./step";
import { fits, type HostTensor } from "./tensor";
import type { Variable } from "./variables";

export interface ProgramOptions {
  /** Decides the random starts of variables and, with a step's number, its random ops. */
  seed: number;
  /** Starting values. Names that no step uses are ignored. */
  values?: ReadonlyMap<string, HostTensor>;
  /** The runtime's own by default. */
  target?: Target;
  /** Chains of ops that run side by side, such as an LSTM's two directions. They divide the CPU's threads. Default 1. */
  lanes?: number;
  /** A compiled program multiplies matrices in bfloat16. */
  bfloat16?: boolean;
}

/** Steps that share variables. Every call is synchronous. */
export interface Program<S extends Steps> {
  /** A step with random ops needs `stepNumber`: the same number draws the same values. */
  run<Name extends keyof S & string>(name: Name, feeds: FeedsOf<S[Name]>, stepNumber?: number): ResultsOf<S[Name]>;
  read(variables: readonly Variable[]): Weights;
  /** Frees the variables. */
  close(): void;
}

export function checkShape({ name, shape }: Variable, value: HostTensor): void {
  if (!fits(value.shape, shape)) {
    throw new Failure(`The weight ${name} has shape [${value.shape}], but the model needs [${shape}].`);
  }
}

/** The value that a variable starts from, or nothing if it is to use its initialiser. */
export function givenValue(variable: Variable, { values }: ProgramOptions): HostTensor | undefined {
  const value = values?.get(variable.name);
  if (value) checkShape(variable, value);
  else if (variable.init === "given") throw new Failure(`The model's weights lack ${variable.name}.`);
  return value;
}

export function missingStepNumber(): Error {
  return new Error("This step draws random numbers, so run() needs a step number.");
}
