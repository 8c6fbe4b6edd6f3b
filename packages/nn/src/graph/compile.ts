import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import type { Weights } from "../weights/weights";
import { withBfloat16Products } from "./bfloat16";
import { checkShape, givenValue, missingStepNumber, type Program, type ProgramOptions } from "./program";
import { Session } from "./session";
import { type FeedsOf, type ResultsOf, type Steps, toHostTensor } from "./step";
import type { AnyHostTensor, HostTensor } from "./tensor";
import { type Trace, type TracedVariable, trace } from "./trace";
import type { Variable } from "./variables";

const CHECKPOINT_NAME = "state";

export class CompiledProgram<S extends Steps> implements Program<S> {
  readonly #steps: S;
  readonly #seed: number;
  readonly #trace: Trace;
  readonly #session: Session;

  constructor(steps: S, options: ProgramOptions) {
    this.#steps = steps;
    this.#seed = options.seed;
    this.#trace = trace(steps, options.seed);
    const given: Weights = new Map();
    for (const variable of this.variables) {
      const value = givenValue(variable, options);
      if (value) given.set(variable.name, value);
    }
    const { nodes } = this.#trace;
    this.#session = new Session(options.bfloat16 ? withBfloat16Products(nodes) : nodes, options.target, options.lanes);
    this.write(given);
    const others = [...this.#trace.variables.values()].filter(({ variable }) => !given.has(variable.name));
    const isCopy = ({ variable: { init } }: TracedVariable): boolean => typeof init === "object" && "copy" in init;
    for (const group of [others.filter((each) => !isCopy(each)), others.filter(isCopy)]) {
      this.#fetch(group.map(({ initialise }) => initialise!.done));
    }
  }

  /** Every variable that a step uses, with the optimiser's state and the moving averages. */
  get variables(): Variable[] {
    return [...this.#trace.variables.values()].map(({ variable }) => variable);
  }

  run<Name extends keyof S & string>(name: Name, feeds: FeedsOf<S[Name]>, stepNumber?: number): ResultsOf<S[Name]> {
    const { inputs, outputs, done, isRandom } = this.#trace.steps[name]!;
    if (isRandom && stepNumber === undefined) throw missingStepNumber();
    const fed = Object.entries(this.#steps[name]!.inputs).map(
      ([input, spec]) => [inputs[input]!, toHostTensor(input, feeds[input], spec)] as const,
    );
    const results = this.#fetch([...Object.values(outputs), done], fed, stepNumber);
    return Object.fromEntries(Object.keys(outputs).map((output, at) => [output, results[at]])) as ResultsOf<S[Name]>;
  }

  read(variables: readonly Variable[]): Weights {
    const values = this.#fetch(variables.map(({ name }) => this.#variable(name).value));
    return new Map(variables.map(({ name }, at) => [name, values[at]!]));
  }

  write(values: ReadonlyMap<string, HostTensor>): void {
    const fed = [...values].map(([name, value]) => {
      const { variable, write } = this.#variable(name);
      checkShape(variable, value);
      return [write.inputs.value!, value] as const;
    });
    this.#fetch(
      [...values.keys()].map((name) => this.#variable(name).write.done),
      fed,
    );
  }

  /** Writes every variable, bit for bit, to files named `state.*` in `folder`. */
  save(folder: string): void {
    mkdirSync(folder, { recursive: true });
    this.#transfer("save", folder);
  }

  restore(folder: string): void {
    this.#transfer("restore", folder);
  }

  close(): void {
    this.#session.close();
  }

  #transfer(direction: "save" | "restore", folder: string): void {
    const { checkpoint } = this.#trace;
    if (!checkpoint) return;
    try {
      this.#fetch([checkpoint[direction]], [[checkpoint.prefix, join(folder, CHECKPOINT_NAME)]]);
    } catch (error) {
      throw new Failure(
        `Could not ${direction} the checkpoint in ${folder}: ${(error as Error).message.split("\n")[0]}`,
      );
    }
  }

  #variable(name: string): TracedVariable {
    const variable = this.#trace.variables.get(name);
    if (!variable) throw new Error(`No step uses a variable named "${name}".`);
    return variable;
  }

  #fetch(
    outputs: readonly string[],
    feeds: readonly (readonly [string, AnyHostTensor | string])[] = [],
    stepNumber = 0,
  ): HostTensor[] {
    if (outputs.length === 0) return [];
    const seed = { shape: [2], data: Int32Array.of(this.#seed, stepNumber) };
    return this.#session.run(new Map([[this.#trace.seedInput, seed], ...feeds]), outputs);
  }
}

/** Traces the steps into one graph, which serves batches of every size. Needs `loadRuntime()` first. */
export function compile<S extends Steps>(steps: S, options: ProgramOptions): CompiledProgram<S> {
  return new CompiledProgram(steps, options);
}
