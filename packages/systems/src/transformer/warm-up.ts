import type { StepPosition } from "../training/stage";

/** The factor on the learning rates: up from 0 to 1 over the first `share` of the steps, then down to 0. */
export function linearWarmUp({ step, steps }: StepPosition, share: number): number {
  const rising = Math.floor(steps * share);
  return step < rising ? step / rising : (steps - step) / (steps - rising);
}
