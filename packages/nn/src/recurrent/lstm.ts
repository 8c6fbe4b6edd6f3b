import { differentiable, loop, scalar } from "../graph/executor";
import type { Tensor } from "../graph/tensor";
import { binary } from "../ops/arithmetic";
import { matMul, sumRows } from "../ops/linear";
import { asTensor, fill, slice, transpose } from "../ops/shapes";
import { type CellNorm, cell, cellGradient, gatesTogether, NORM_WORKINGS, WORKINGS, type Working } from "./cell";
import { Shelf, Shelves } from "./shelf";
import { sequenceCount, stepCount, timeSteps } from "./time-steps";

/** Each is [sequences, size], the longest sequence first. */
export interface LstmState {
  hidden: Tensor;
  memory: Tensor;
}

export interface LstmInput {
  /** [rows, 4 × size]: the packed inputs times the input weights, with the bias if there is no `norm`. */
  products: Tensor;
  /** Of the packing. */
  starts: Tensor;
  /** [4 × size, size] */
  recurrent: Tensor;
  norm?: CellNorm;
  /** Zeros by default. No gradient flows into it. */
  initial?: LstmState;
}

/** What the forward loop keeps of every step for the backward one. Prediction never asks for the receipt. */
interface History {
  shelves: Shelves<Working | "before">;
  receipt: Tensor;
}

function forwardLoop(input: LstmInput): { output: Tensor; last: LstmState; history: History } {
  const { products, starts, recurrent, norm, initial } = input;
  const sequences = sequenceCount(starts);
  const first = (state?: Tensor): Tensor =>
    state ? slice(state, 0, 0, sequences) : fill([sequences, recurrent.shape[1]!], 0);
  const steps = stepCount(starts);
  const stepAt = timeSteps(starts);
  const weights = transpose(recurrent, [1, 0]);
  const outputs = new Shelf(steps);
  const shelves = new Shelves(["before", ...WORKINGS, ...(norm ? NORM_WORKINGS : [])], steps);

  const start = [first(initial?.hidden), first(initial?.memory), scalar(0), scalar(0)];
  const [hidden, memory, outputReceipt, receipt] = loop(steps, start, (turn, state) => {
    const step = stepAt(turn);
    const before = step.shrink(state[0]!);
    const sums = binary("AddV2", matMul(before, weights), step.rowsOf(products));
    const { hidden, memory, workings } = cell(sums, step.shrink(state[1]!), norm);
    return [
      hidden,
      memory,
      outputs.put(turn, hidden, state[2]!),
      shelves.put(turn, { before, ...workings }, state[3]!),
    ];
  }) as [Tensor, Tensor, Tensor, Tensor];
  return { output: outputs.joined(outputReceipt), last: { hidden, memory }, history: { shelves, receipt } };
}

/** Back through time, to the gradients of the products, the recurrent weights and the norm's weights. */
function backwardLoop({ starts, recurrent, norm }: LstmInput, history: History, upstream: Tensor): Tensor[] {
  const nothing = fill([asTensor(0), recurrent.shape[1]!], 0);
  const steps = stepCount(starts);
  const stepAt = timeSteps(starts);
  const lastStep = binary("Sub", steps, 1);
  const gradients = new Shelves(norm ? ["sums", "gates", "shown"] : ["sums"], steps);

  const [, , receipt] = loop(steps, [nothing, nothing, scalar(0)], (turn, state) => {
    const index = binary("Sub", lastStep, turn);
    const step = stepAt(index);
    const ofHidden = binary("AddV2", step.grow(state[0]!), step.rowsOf(upstream));
    const of = cellGradient(history.shelves.at(index, history.receipt), ofHidden, step.grow(state[1]!), norm);
    return [matMul(of.sums, recurrent), of.previous, gradients.put(index, of, state[2]!)];
  });
  const kept = (name: Working | "before"): Tensor => history.shelves.joined(name, history.receipt);
  const ofSums = gradients.joined("sums", receipt!);
  const ofNorm = (of: Tensor, standard: Tensor): Tensor[] => [sumRows(binary("Mul", standard, of)), sumRows(of)];
  const ofNorms = norm && [
    ...ofNorm(gradients.joined("gates", receipt!), gatesTogether(kept("gatesStandard"))),
    ...ofNorm(gradients.joined("shown", receipt!), kept("cellStandard")),
  ];
  return [ofSums, matMul(ofSums, kept("before"), true), ...(ofNorms ?? [])];
}

/**
 * One direction of an LSTM over packed sequences, as a loop inside the graph. Only what depends on the step before is
 * in the loop: the input products come before it, and the weights' gradients are single products after it.
 * `last` is the state after the longest sequences, and has no gradient.
 */
export function lstm(input: LstmInput): { output: Tensor; last: LstmState } {
  const { products, recurrent, norm } = input;
  const normWeights = norm ? [norm.gateGain, norm.gateBias, norm.cellGain, norm.cellBias] : [];
  let last!: LstmState;
  const output = differentiable([products, recurrent, ...normWeights], () => {
    const forward = forwardLoop(input);
    last = forward.last;
    return { value: forward.output, gradient: (upstream) => backwardLoop(input, forward.history, upstream) };
  });
  return { output, last };
}
