import type { HostTensor } from "../graph/tensor";

export type Weights = Map<string, HostTensor>;
