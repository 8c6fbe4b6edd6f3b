interface Verdict {
  truth: number;
  /** The label as written, before any confidence threshold. */
  written: number;
  confidence: number;
  /** The label that means "cannot be told", for which the right confidence is 0. */
  abstained: number;
}

/** One thread's share of RumourEval's veracity RMSE. */
export function squaredError({ truth, written, confidence, abstained }: Verdict): number {
  if (truth === abstained) return confidence ** 2;
  return written === truth ? (1 - confidence) ** 2 : 1;
}
