import { runtime } from "../runtime/runtime";
import { TYPE_CODES } from "./attributes";
import type { AnyHostTensor } from "./tensor";

/**
 * Copies values into a native tensor, and returns its id. Without the copy, TensorFlow may share the array's memory
 * and release it from a thread of its own, which Node forbids.
 */
export function upload({ shape, data }: AnyHostTensor): number {
  const { binding } = runtime();
  const shared = binding.createTensor(
    [...shape],
    data instanceof Int32Array ? TYPE_CODES.int32 : TYPE_CODES.float32,
    data,
  );
  try {
    return binding.executeOp("DeepCopy", [], [shared], 1)[0]!.id;
  } finally {
    binding.deleteTensor(shared);
  }
}

export function uploadText(text: string): number {
  return runtime().binding.createTensor([], TYPE_CODES.string, [new TextEncoder().encode(text)]);
}
