/** The last is the mean over a pair's first text alone. Settings name these without loading any op. */
export const POOLINGS = ["cls", "mean", "attention", "cls-4", "text-mean"] as const;
export type Pooling = (typeof POOLINGS)[number];
