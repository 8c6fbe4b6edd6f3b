import { FLOAT } from "./attributes";
import { type CheckpointOps, traceCheckpoint } from "./checkpoint";
import { native, withExecutor } from "./executor";
import type { GraphNode } from "./graph";
import { initialValue } from "./initialise";
import type { Steps } from "./step";
import { originOf, symbolically } from "./symbolic";
import { float32, mapValues, specOf, type Tensor } from "./tensor";
import { Tracer } from "./tracer";
import { assign, read, type Variable } from "./variables";

/** Where a step's inputs and outputs lie in the op list. */
export interface TracedStep {
  inputs: Record<string, string>;
  outputs: Record<string, string>;
  done: string;
  isRandom: boolean;
}

export interface TracedVariable {
  variable: Variable;
  value: string;
  write: TracedStep;
  initialise?: TracedStep;
}

export interface Trace {
  nodes: readonly GraphNode[];
  seedInput: string;
  steps: Record<string, TracedStep>;
  variables: Map<string, TracedVariable>;
  checkpoint?: CheckpointOps;
}

function traceStep(tracer: Tracer, step: Steps[string]): TracedStep {
  return withExecutor(tracer, () => {
    const inputs = mapValues(step.inputs, (spec) => tracer.placeholder(spec));
    const outputs = mapValues(step.run(inputs as never), (output, name) => {
      if (output.dtype !== "float32") throw new Error(`The output "${name}" must be float32.`);
      return native("Identity", [output], { T: FLOAT }, specOf(output));
    });
    const place = (tensor: Tensor): string => originOf(tensor).output;
    return { inputs: mapValues(inputs, place), outputs: mapValues(outputs, place), ...tracer.finishStep() };
  });
}

function traceVariable(tracer: Tracer, variable: Variable, seed: number): TracedVariable {
  const assigning = (inputs: Steps[string]["inputs"], source: (inputs: { value: Tensor }) => Tensor): TracedStep =>
    traceStep(tracer, {
      inputs,
      run: (tensors) => {
        assign(variable, source(tensors));
        return {};
      },
    });
  return {
    variable,
    value: traceStep(tracer, { inputs: {}, run: () => ({ value: read(variable) }) }).outputs.value!,
    write: assigning({ value: float32(...variable.shape) }, ({ value }) => value),
    initialise: variable.init === "given" ? undefined : assigning({}, () => initialValue(variable, seed)),
  };
}

/** Runs each step once on tensors that have shapes and no values, and lists the native ops that it asks for. */
export function trace(steps: Steps, seed: number): Trace {
  return symbolically(() => {
    const tracer = new Tracer();
    const traced = mapValues(steps, (step) => traceStep(tracer, step));
    tracer.inStep = false;
    const variables = new Map<string, TracedVariable>();
    // This also visits variables that only an initialiser mentions, as they join the map.
    for (const [name, variable] of tracer.variables) variables.set(name, traceVariable(tracer, variable, seed));
    const checkpoint = variables.size > 0 ? withExecutor(tracer, () => traceCheckpoint(tracer)) : undefined;
    return { nodes: tracer.nodes, seedInput: tracer.seedInput, steps: traced, variables, checkpoint };
  });
}
