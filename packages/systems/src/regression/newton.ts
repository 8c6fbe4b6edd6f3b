import { Failure } from "@stancebench/core/errors";

/** A smooth convex function. */
export interface Objective {
  size: number;
  /** Gives the value at `point`, and fills in the gradient. */
  evaluate(point: Float64Array, gradient: Float64Array): number;
  /** Multiplies `direction` by the Hessian at the point that was last evaluated. */
  curvature(direction: Float64Array, product: Float64Array): void;
}

/** The gradient's length at which to stop, as a share of its length at the start. */
const TOLERANCE = 1e-6;
const MAX_STEPS = 200;
const MAX_CONJUGATE_STEPS = 500;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function addScaled(target: Float64Array, scale: number, added: Float64Array): void {
  for (let at = 0; at < target.length; at++) target[at]! += scale * added[at]!;
}

/** Solves Hessian × step = gradient by conjugate gradients, until the residual is a tenth of the gradient. */
function newtonStep(objective: Objective, gradient: Float64Array): Float64Array {
  const step = new Float64Array(objective.size);
  const product = new Float64Array(objective.size);
  const residual = gradient.slice();
  const direction = gradient.slice();
  let squares = dot(residual, residual);
  const enough = squares / 100;
  for (let round = 0; round < MAX_CONJUGATE_STEPS && squares > enough; round++) {
    objective.curvature(direction, product);
    const length = squares / dot(direction, product);
    addScaled(step, length, direction);
    addScaled(residual, -length, product);
    const previous = squares;
    squares = dot(residual, residual);
    const kept = squares / previous;
    for (let at = 0; at < direction.length; at++) direction[at] = residual[at]! + kept * direction[at]!;
  }
  return step;
}

/** Truncated Newton with a backtracking line search, from zero. */
export function minimise(objective: Objective): Float64Array {
  const point = new Float64Array(objective.size);
  const gradient = new Float64Array(objective.size);
  let value = objective.evaluate(point, gradient);
  const enough = TOLERANCE ** 2 * Math.max(1, dot(gradient, gradient));
  for (let round = 0; dot(gradient, gradient) > enough; round++) {
    if (round === MAX_STEPS) throw new Failure("Logistic regression did not converge. Try a smaller --set c=VALUE.");
    const step = newtonStep(objective, gradient);
    const promised = dot(step, gradient);
    const before = value;
    addScaled(point, -1, step);
    value = objective.evaluate(point, gradient);
    for (let length = 1; !(value <= before - 1e-4 * length * promised) && length > 1e-9; length /= 2) {
      addScaled(point, length / 2, step);
      value = objective.evaluate(point, gradient);
    }
  }
  return point;
}
