export interface HostTensor {
  shape: number[];
  /** Row-major. */
  data: Float32Array;
}

export type Weights = Map<string, HostTensor>;
