import { FLOAT, INT } from "../graph/attributes";
import { differentiable, integer, native } from "../graph/executor";
import { DYNAMIC, float32, int32, specOf, type Tensor } from "../graph/tensor";
import { binary, mean, toFloat, unary } from "../ops/arithmetic";
import { linear, matMul, sumRows } from "../ops/linear";
import { asTensor, dimension } from "../ops/shapes";

/**
 * The mean cross-entropy of `linear(x, weight, bias)`, for a language model's output. The logits are far larger than
 * anything else, so they become probabilities and then their own gradient in place, and all scaling is done elsewhere.
 */
export function wordLoss(x: Tensor, weight: Tensor, bias: Tensor, words: Tensor): Tensor {
  return differentiable([x, weight, bias], () => {
    const count = asTensor(dimension(x, 0));
    const rows = native("Range", [integer(0), count, integer(1)], { Tidx: INT }, int32(DYNAMIC));
    const places = native("Pack", [rows, words], { T: INT, N: 2, axis: 1 }, int32(DYNAMIC, 2));
    const probabilities = unary("Softmax", linear(x, weight, bias));
    const right = native("GatherNd", [probabilities, places], { Tparams: FLOAT, Tindices: INT }, float32(DYNAMIC));

    function gradient(upstream: Tensor): Tensor[] {
      const inputs = [probabilities, places, binary("Sub", right, 1)];
      const slope = native("TensorScatterUpdate", inputs, { T: FLOAT, Tindices: INT }, specOf(probabilities));
      const scaled = (tensor: Tensor): Tensor => binary("Mul", tensor, binary("RealDiv", upstream, toFloat(count)));
      return [scaled(matMul(slope, weight)), matMul(slope, scaled(x), true), scaled(sumRows(slope))];
    }
    return { value: unary("Neg", mean(unary("Log", right))), gradient };
  });
}
