import { createHash } from "node:crypto";
import { FLOAT, INT } from "./attributes";
import { integers, native, scalar } from "./executor";
import { float32, type Tensor } from "./tensor";
import { read, type Variable } from "./variables";

/** A random start depends on the seed and the variable's name alone, so adding a layer changes no other. */
export function initialValue({ name, shape, init }: Variable, seed: number): Tensor {
  const spec = float32(...shape);
  const scaled = (x: Tensor, factor: number): Tensor => native("Mul", [x, scalar(factor)], { T: FLOAT }, spec);
  const random = (op: string): Tensor => {
    const stream = integers([seed, createHash("sha256").update(name).digest().readInt32LE()]);
    return native(op, [integers(shape), stream], { dtype: FLOAT, T: INT, Tseed: INT }, spec);
  };

  if (init === "given") throw new Error(`${name} has no initialiser.`);
  if (init === "zeros" || init === "ones") {
    return native("Fill", [integers(shape), scalar(init === "ones" ? 1 : 0)], { T: FLOAT }, spec);
  }
  if ("copy" in init) return read(init.copy);
  if ("normal" in init) return scaled(random("StatelessRandomNormal"), init.normal);
  return scaled(native("Sub", [random("StatelessRandomUniform"), scalar(0.5)], { T: FLOAT }, spec), 2 * init.uniform);
}
