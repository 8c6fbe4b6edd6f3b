import type { Random } from "@stancebench/core/random";
import type { Example } from "../transformer/examples";

export function claimsOf(examples: readonly Example[]): number[][] {
  return [...new Set(examples.map(({ claim }) => claim))];
}

/**
 * Tweet-claim matching (section 3.2): with probability `drawShare` the claim is drawn at random from all claims, and
 * the label is 1 if it is the tweet's own.
 */
export function drawClaim(
  own: number[],
  claims: number[][],
  drawShare: number,
  random: Random,
): { claim: number[]; label: number } {
  const claim = random.uniform() < drawShare ? random.pick(claims) : own;
  return { claim, label: claim === own ? 1 : 0 };
}
