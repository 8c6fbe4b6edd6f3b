import { runtime } from "../runtime/runtime";
import type { Attributes } from "./attributes";
import type { AnyHostTensor, Tensor, TensorSpec } from "./tensor";
import type { Variable } from "./variables";

export interface Operation {
  /** The name of a TensorFlow op, as in `tf.raw_ops`. */
  op: string;
  inputs: readonly Tensor[];
  attributes: Attributes;
  outputs: readonly TensorSpec[];
  /** Passed before the inputs. Operations on a variable run in the order in which they were written. */
  variables?: readonly Variable[];
}

export type LoopBody = (index: Tensor, state: Tensor[]) => Tensor[];

/** What model code runs on: either TensorFlow itself, op by op, or the tracer. */
export interface Executor {
  execute(operation: Operation): Tensor[];
  constant(value: AnyHostTensor): Tensor;
  loop(count: Tensor, state: readonly Tensor[], body: LoopBody): Tensor[];
  /** The run's seed and the step's number, as two integers. */
  seed(): Tensor;
}

let active: { executor: Executor; randomDraws: number } | undefined;

export function withExecutor<T>(executor: Executor, work: () => T): T {
  const outer = active;
  active = { executor, randomDraws: 0 };
  try {
    return work();
  } finally {
    active = outer;
  }
}

export function executor(): Executor {
  if (!active) throw new Error("Ops run only inside a step: pass it to compile() or interpret().");
  return active.executor;
}

/** Numbers the random ops of a step, so that each has a stream of its own. */
export function nextRandomDraw(): number {
  return active!.randomDraws++;
}

/** One TensorFlow op with one output and no gradient. Give every attribute that lacks a default, `T` included. */
export function native(op: string, inputs: readonly Tensor[], attributes: Attributes, output: TensorSpec): Tensor {
  return executor().execute({ op, inputs, attributes, outputs: [output] })[0]!;
}

export function constant(value: AnyHostTensor): Tensor {
  return executor().constant(value);
}

export function scalar(value: number): Tensor {
  return constant({ shape: [], data: Float32Array.of(value) });
}

export function integer(value: number): Tensor {
  return constant({ shape: [], data: Int32Array.of(value) });
}

export function integers(values: readonly number[]): Tensor {
  return constant({ shape: [values.length], data: Int32Array.from(values) });
}

/**
 * Puts `forward` on TensorFlow.js's tape as one op. Its `gradient` returns one tensor for each input, and may use any
 * tensor that `forward` made. Gradients that nothing needs are pruned from a compiled step.
 */
export function differentiable(
  inputs: readonly Tensor[],
  forward: () => { value: Tensor; gradient: (upstream: Tensor) => Tensor[] },
): Tensor {
  const { tf } = runtime();
  return tf.customGrad(() => {
    const { value, gradient } = forward();
    // The tape disposes of what it is given, so each input gets a handle of its own.
    return { value, gradFunc: (upstream: Tensor) => gradient(upstream).map((tensor) => tf.clone(tensor)) };
  })(...inputs);
}

/**
 * Runs `body` `count` times inside the graph, and returns the last state. The body may use tensors from outside. It
 * may not touch variables or draw random numbers, and the loop has no gradient: wrap it in `differentiable`.
 * A dimension of the state that changes between turns must be DYNAMIC from the start.
 */
export function loop(count: Tensor, state: readonly Tensor[], body: LoopBody): Tensor[] {
  return executor().loop(count, state, body);
}
