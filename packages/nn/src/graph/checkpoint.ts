import { FLOAT } from "./attributes";
import { originOf, symbolicTensor } from "./symbolic";
import { float32 } from "./tensor";
import type { Tracer } from "./tracer";
import { read } from "./variables";

export interface CheckpointOps {
  /** The input for the start of the files' paths. */
  prefix: string;
  save: string;
  restore: string;
}

/** Adds ops that write and read every variable as a TensorFlow checkpoint, without passing through JavaScript. */
export function traceCheckpoint(tracer: Tracer): CheckpointOps {
  const variables = [...tracer.variables.values()];
  const text = { dtype: { type: "string" } } as const;
  const prefix = tracer.add("Placeholder", [], { ...text, shape: { shape: [] } });
  const names = tracer.add("Const", [], text, [...tracer.variables.keys()]);
  const unsliced = tracer.add("Const", [], text, Array(variables.length).fill(""));
  const dtypes = { types: variables.map(() => "float32" as const) };

  const values = variables.map((variable) => originOf(read(variable)).output);
  const save = tracer.finishStep(tracer.add("SaveV2", [prefix, names, unsliced, ...values], { dtypes })).done;

  const restored = tracer.add("RestoreV2", [prefix, names, unsliced], { dtypes });
  for (const [index, variable] of variables.entries()) {
    tracer.execute({
      op: "AssignVariableOp",
      variables: [variable],
      inputs: [symbolicTensor({ output: `${restored}:${index}` }, float32(...variable.shape))],
      attributes: { dtype: FLOAT, validate_shape: true },
      outputs: [],
    });
  }
  return { prefix: `${prefix}:0`, save, restore: tracer.finishStep().done };
}
