/** Holm's step-down correction. It bounds the chance of any false rejection, however the tests depend on each other. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let floor = 0;
  for (const [rank, test] of [...pValues.keys()].sort((a, b) => pValues[a]! - pValues[b]!).entries()) {
    floor = Math.min(1, Math.max(floor, (pValues.length - rank) * pValues[test]!));
    adjusted[test] = floor;
  }
  return adjusted;
}
