import type { Slot } from "./slots";

/** What TensorFlow, its installer and the hub's client read. A list of secrets to drop would miss the next one. */
const PASSED_ON = [
  /^(PATH|HOME|TMPDIR|LANG|LC_\w+|TZ|XDG_\w+|LD_LIBRARY_PATH|CC|CXX|SDKROOT)$/,
  /^(HF|TF|XLA|CUDA|NVIDIA|OMP|PIP)_/,
  /^STANCEBENCH_(CACHE|MIRROR|ROOT)$/,
  /^((https?|no)_proxy|npm_config_(registry|cache|userconfig))$/i,
  /^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|REQUESTS_CA_BUNDLE)$/,
];

export function jobEnvironment({ gpu }: Pick<Slot, "gpu">, env: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  const passed = Object.entries(env).filter(([name]) => PASSED_ON.some((pattern) => pattern.test(name)));
  return { ...Object.fromEntries(passed), STANCEBENCH_DEVICE: gpu ? "gpu" : "cpu", CUDA_VISIBLE_DEVICES: gpu ?? "" };
}
