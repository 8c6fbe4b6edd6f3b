import { FLOAT } from "../graph/attributes";
import { executor, scalar } from "../graph/executor";
import type { Tensor, Tensors } from "../graph/tensor";
import { assign, read, type Variable } from "../graph/variables";
import { binary, unary } from "../ops/arithmetic";

export interface AdamWGroup {
  /** Names the group's count of steps, which its bias correction uses. */
  name: string;
  variables: readonly Variable[];
  /** A scalar, usually one of the step's inputs. */
  rate: Tensor;
  /** 0 makes it plain Adam. */
  weightDecay: number;
  betas?: readonly [number, number];
  epsilon?: number;
}

function moment(kind: "first" | "second", { name, shape }: Variable): Variable {
  return { name: `adamw/${kind}/${name}`, shape, init: "zeros" };
}

/** One step of `torch.optim.AdamW` for one group. As there, a variable that has no gradient is left alone. */
export function adamW(gradients: Tensors, group: AdamWGroup): void {
  const { name, variables, rate, weightDecay, betas = [0.9, 0.999], epsilon = 1e-8 } = group;
  const counter: Variable = { name: `adamw/steps/${name}`, shape: [], init: "zeros" };
  const steps = binary("AddV2", read(counter), 1);
  assign(counter, steps);

  // 1 - βᵗ, without the cancellation that float32 would suffer in the first steps.
  const [first, second] = betas.map((beta) => unary("Neg", unary("Expm1", binary("Mul", steps, Math.log(beta)))));
  const root = unary("Sqrt", second!);
  // TensorFlow's kernel adds ε before it corrects for bias, so it is told of no bias and given corrected values.
  const unbiased = scalar(0);
  const correctedRate = binary("Mul", rate, binary("RealDiv", root, first!));
  const settings = [unbiased, unbiased, correctedRate, ...betas.map(scalar), binary("Mul", root, epsilon)];
  const retained = binary("Sub", 1, binary("Mul", rate, weightDecay));

  for (const variable of variables) {
    const gradient = gradients[variable.name];
    if (!gradient) continue;
    if (weightDecay > 0) assign(variable, binary("Mul", read(variable), retained));
    executor().execute({
      op: "ResourceApplyAdam",
      variables: [variable, moment("first", variable), moment("second", variable)],
      inputs: [...settings, gradient],
      attributes: { T: FLOAT },
      outputs: [],
    });
  }
}
