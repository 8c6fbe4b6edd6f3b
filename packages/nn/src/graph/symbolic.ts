import { runtime } from "../runtime/runtime";
import { typeOf } from "./attributes";
import { native } from "./executor";
import { specOf, type Tensor, type TensorSpec } from "./tensor";

const BACKEND = "trace";

/** Where a traced tensor comes from. It stands in the place of the tensor's data. */
export interface Origin {
  output: string;
  /** The loop that it was made in. */
  frame?: object;
}

/** A TensorFlow.js back end with no data. The tape itself needs only two kernels. */
function registerBackend(): void {
  const { tf } = runtime();
  class TraceBackend extends tf.KernelBackend {
    override disposeData(): boolean {
      return false;
    }
    override numDataIds(): number {
      return 0;
    }
  }
  tf.registerBackend(BACKEND, () => new TraceBackend(), 0);
  tf.registerKernel({
    kernelName: tf.Identity,
    backendName: BACKEND,
    kernelFunc: ({ inputs: { x } }) => ({ dataId: x!.dataId, shape: x!.shape, dtype: x!.dtype }),
  });
  tf.registerKernel({
    kernelName: tf.Add,
    backendName: BACKEND,
    kernelFunc: ({ inputs }) => {
      const { a, b } = inputs as Record<"a" | "b", Tensor>;
      return native("AddV2", [a, b], { T: typeOf(a) }, specOf(a));
    },
  });
}

/** Runs `work` with TensorFlow.js making tensors that have shapes and no values. */
export function symbolically<T>(work: () => T): T {
  const { tf } = runtime();
  if (!tf.findBackendFactory(BACKEND)) registerBackend();
  const real = tf.getBackend();
  // Both back ends start synchronously, so the switch is made before setBackend's promise is returned.
  void tf.setBackend(BACKEND);
  tf.engine().startScope();
  try {
    return work();
  } finally {
    tf.engine().endScope();
    void tf.setBackend(real);
  }
}

export function symbolicTensor(origin: Origin, { shape, dtype }: TensorSpec): Tensor {
  const { tf } = runtime();
  return tf.keep(tf.engine().makeTensorFromTensorInfo({ dataId: origin, shape: [...shape], dtype }));
}

export function originOf(tensor: Tensor): Origin {
  if (!tensor) throw new Error("An op was given no tensor: is a weight's name misspelt?");
  if (!("output" in tensor.dataId)) throw new Error("A step used a tensor that was made outside it.");
  return tensor.dataId as Origin;
}
