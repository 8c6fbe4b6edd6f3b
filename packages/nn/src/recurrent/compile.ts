import { type CompiledProgram, compile } from "../graph/compile";
import type { ProgramOptions } from "../graph/program";
import type { Steps } from "../graph/step";
import { runtime } from "../runtime/runtime";
import { DIRECTIONS } from "./layers";

/**
 * For models that read both ways. A step's ops are too small to share among threads, so each direction gets its own.
 * XLA is off, as it needs a loop's shapes to stay the same.
 */
export function compileRecurrent<S extends Steps>(steps: S, { seed, values }: ProgramOptions): CompiledProgram<S> {
  return compile(steps, { seed, values, target: { ...runtime().target, xla: false }, lanes: DIRECTIONS.length });
}
