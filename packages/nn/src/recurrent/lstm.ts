import { differentiable, loop } from "../graph/executor";
import type { Tensor } from "../graph/tensor";
import { binary } from "../ops/arithmetic";
import { matMul } from "../ops/linear";
import { asTensor, dimension, fill, slice, transpose } from "../ops/shapes";
import { type CellDerivative, type CellNorm, cell } from "./cell";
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

type Five = [Tensor, Tensor, Tensor, Tensor, Tensor];

/** What the forward loop keeps of every row: enough to work out the rest in a few large ops. */
interface History {
  sums: Tensor;
  before: LstmState;
  last: LstmState;
}

function forwardLoop({ products, starts, recurrent, norm, initial }: LstmInput): History {
  const size = recurrent.shape[1]!;
  const sequences = sequenceCount(starts);
  const first = (state?: Tensor): Tensor => (state ? slice(state, 0, 0, sequences) : fill([sequences, size], 0));
  const blank = (width: number): Tensor => fill([asTensor(dimension(products, 0)), width], 0);
  const stepAt = timeSteps(starts);
  const weights = transpose(recurrent, [1, 0]);

  const start = [first(initial?.hidden), first(initial?.memory), blank(4 * size), blank(size), blank(size)];
  const [hidden, memory, sums, hiddenBefore, memoryBefore] = loop(stepCount(starts), start, (turn, state) => {
    const step = stepAt(turn);
    const [hidden, memory] = [step.shrink(state[0]!), step.shrink(state[1]!)];
    const sums = binary("AddV2", matMul(hidden, weights), step.rowsOf(products));
    const next = cell(sums, memory, norm);
    return [next.hidden, next.memory, ...[sums, hidden, memory].map((rows, at) => step.write(state[2 + at]!, rows))];
  }) as Five;
  return { sums, before: { hidden: hiddenBefore, memory: memoryBefore }, last: { hidden, memory } };
}

/** Back through time. Returns the gradient of the sums, and then those of the norm's weights. */
function backwardLoop({ starts, recurrent }: LstmInput, derivative: CellDerivative, upstream: Tensor): Tensor[] {
  const size = recurrent.shape[1]!;
  const blank = (width: number): Tensor => fill([asTensor(dimension(upstream, 0)), width], 0);
  const nothing = fill([asTensor(0), size], 0);
  const stepAt = timeSteps(starts);
  const lastStep = binary("Sub", stepCount(starts), 1);

  const start = [nothing, nothing, blank(4 * size), blank(4 * size), blank(size)];
  const [, , sums, gates, shown] = loop(stepCount(starts), start, (turn, state) => {
    const step = stepAt(binary("Sub", lastStep, turn));
    const hidden = binary("AddV2", step.grow(state[0]!), step.rowsOf(upstream));
    const { sums, previous, gates, shown } = derivative.backward(hidden, step.grow(state[1]!), step.rowsOf);
    return [
      matMul(sums, recurrent),
      previous,
      ...[sums, gates, shown].map((rows, at) => step.write(state[2 + at]!, rows)),
    ];
  }) as Five;
  return [sums, ...derivative.normGradients(gates, shown)];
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
    const history = forwardLoop(input);
    last = history.last;
    const all = cell(history.sums, history.before.memory, norm);
    const gradient = (upstream: Tensor): Tensor[] => {
      const [ofSums, ...ofNorm] = backwardLoop(input, all.derivative(), upstream);
      return [ofSums!, matMul(ofSums!, history.before.hidden, true), ...ofNorm];
    };
    return { value: all.hidden, gradient };
  });
  return { output, last };
}
