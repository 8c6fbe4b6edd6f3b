const RISING_SHARE = 0.1;
const PEAK_TO_FLOOR = 32;
const SLOWER_PER_LAYER = 2.6;

/** The slanted triangle (Howard and Ruder, equation 3): the share of the peak rate that a step gets. */
export function slantedTriangle(step: number, steps: number): number {
  const peak = Math.max(1, Math.floor(steps * RISING_SHARE));
  const height = step < peak ? step / peak : 1 - (step - peak) / (steps - peak);
  return (1 + height * (PEAK_TO_FLOOR - 1)) / PEAK_TO_FLOOR;
}

/** Discriminative rates: the share of the top layer's rate that a layer gets, `depth` layers below it. */
export function discriminativeShare(depth: number): number {
  return SLOWER_PER_LAYER ** -depth;
}

/** Gradual unfreezing: how many layers learn in an epoch, counted from the top. */
export function unfrozenLayers(epoch: number, layers: number): number {
  return Math.min(epoch + 1, layers);
}
