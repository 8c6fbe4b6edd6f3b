import { FLOAT } from "../graph/attributes";
import { executor, integer } from "../graph/executor";
import { DYNAMIC, float32, type Tensor } from "../graph/tensor";
import { binary, unary } from "../ops/arithmetic";
import { standardise, standardiseGradient } from "../ops/layer-norm";
import { addBias, sumRows } from "../ops/linear";
import { concat, reshape } from "../ops/shapes";

const EPSILON = 1e-5;

/** A layer-normalised cell normalises each gate by itself, and the memory before it is squashed. */
export interface CellNorm {
  gateGain: Tensor;
  gateBias: Tensor;
  cellGain: Tensor;
  cellBias: Tensor;
}

/** Picks the rows that a turn of the backward loop works on. */
type RowsOf = (all: Tensor) => Tensor;

interface Normalised {
  value: Tensor;
  /** From the value's gradient to the input's, on some of the rows. */
  backward(upstream: Tensor, rowsOf: RowsOf): Tensor;
  /** From the value's gradient on all rows to the gain's and the bias's. */
  ownGradients(upstream: Tensor): Tensor[];
}

function normalised(x: Tensor, parts: number, gain?: Tensor, bias?: Tensor): Normalised {
  if (!gain || !bias) return { value: x, backward: (upstream) => upstream, ownGradients: () => [] };
  const width = x.shape[1]!;
  const byPart = (rows: Tensor): Tensor => (parts === 1 ? rows : reshape(rows, [DYNAMIC, parts, width / parts]));
  const whole = (rows: Tensor): Tensor => (parts === 1 ? rows : reshape(rows, [DYNAMIC, width]));
  const { standard, inverseDeviation } = standardise(byPart(x), EPSILON);
  return {
    value: addBias(binary("Mul", whole(standard), gain), bias),
    backward: (upstream, rowsOf) =>
      whole(standardiseGradient(byPart(binary("Mul", upstream, gain)), rowsOf(standard), rowsOf(inverseDeviation))),
    ownGradients: (upstream) => [sumRows(binary("Mul", upstream, whole(standard))), sumRows(upstream)],
  };
}

function quarters(x: Tensor): [Tensor, Tensor, Tensor, Tensor] {
  const outputs = Array(4).fill(float32(DYNAMIC, x.shape[1]! / 4));
  const operation = { op: "Split", inputs: [integer(1), x], attributes: { T: FLOAT, num_split: 4 }, outputs };
  return executor().execute(operation) as [Tensor, Tensor, Tensor, Tensor];
}

export interface Cell {
  hidden: Tensor;
  memory: Tensor;
  /** Multiplies out, for all rows at once, every factor of the gradient that the forward pass alone decides. */
  derivative(): CellDerivative;
}

export interface CellDerivative {
  /** From the gradients of a step's output and of the memory that it passed on. */
  backward(hidden: Tensor, memory: Tensor, rowsOf: RowsOf): Record<"sums" | "previous" | "gates" | "shown", Tensor>;
  /** In the order of `CellNorm`, from all rows of `gates` and `shown`. */
  normGradients(gates: Tensor, shown: Tensor): Tensor[];
}

/** The LSTM's arithmetic on any rows. `sums` is [rows, 4 × size], in PyTorch's order: input, forget, new, output. */
export function cell(sums: Tensor, previous: Tensor, norm?: CellNorm): Cell {
  const gates = normalised(sums, 4, norm?.gateGain, norm?.gateBias);
  const [input, forget, fresh, output] = quarters(gates.value).map((gate, at) =>
    unary(at === 2 ? "Tanh" : "Sigmoid", gate),
  ) as [Tensor, Tensor, Tensor, Tensor];
  const memory = binary("AddV2", binary("Mul", forget, previous), binary("Mul", input, fresh));
  const shown = normalised(memory, 1, norm?.cellGain, norm?.cellBias);
  const squashed = unary("Tanh", shown.value);

  function derivative(): CellDerivative {
    const towardsShown = binary("TanhGrad", squashed, output);
    const towardsGates = concat(
      [
        binary("SigmoidGrad", input, fresh),
        binary("SigmoidGrad", forget, previous),
        binary("TanhGrad", fresh, input),
        binary("SigmoidGrad", output, squashed),
      ],
      1,
    );
    return {
      backward(ofHidden, ofPassedMemory, rowsOf) {
        const ofShown = binary("Mul", ofHidden, rowsOf(towardsShown));
        const ofMemory = binary("AddV2", shown.backward(ofShown, rowsOf), ofPassedMemory);
        const ofGates = binary("Mul", concat([ofMemory, ofMemory, ofMemory, ofHidden], 1), rowsOf(towardsGates));
        const ofPrevious = binary("Mul", ofMemory, rowsOf(forget));
        return { sums: gates.backward(ofGates, rowsOf), previous: ofPrevious, gates: ofGates, shown: ofShown };
      },
      normGradients: (ofGates, ofShown) => [...gates.ownGradients(ofGates), ...shown.ownGradients(ofShown)],
    };
  }

  return { hidden: binary("Mul", output, squashed), memory, derivative };
}
