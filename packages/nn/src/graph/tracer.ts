import { type Attributes, FLOAT, INT, typeOf } from "./attributes";
import { type Executor, integer, type LoopBody, native, type Operation } from "./executor";
import type { GraphNode } from "./graph";
import { originOf, symbolicTensor } from "./symbolic";
import { type AnyHostTensor, DYNAMIC, fits, int32, specOf, type Tensor, type TensorSpec } from "./tensor";
import type { Variable } from "./variables";

interface Frame {
  name: string;
  /** Tensors from outside the loop, as they are known inside it. */
  captured: Map<string, string>;
}

/** Records what steps do as one op list, in which they share their variables and constants. */
export class Tracer implements Executor {
  readonly nodes: GraphNode[] = [];
  readonly variables = new Map<string, Variable>();
  /** False once the ops that start, read and save variables are being added: they run too seldom to compile. */
  inStep = true;
  readonly #handles = new Map<string, string>();
  readonly #constants = new Map<string, string>();
  /** In the step being traced: the latest op on each variable. */
  #latestUse = new Map<string, string>();
  #drawsRandomNumbers = false;
  #frame: Frame | undefined;
  /** Fed to every run: the binding cannot run a graph with no feeds. */
  readonly seedInput: string = `${this.add("Placeholder", [], { dtype: INT, shape: { shape: [2] } })}:0`;

  /** Returns the node's name. */
  add(op: string, inputs: string[], attributes: Attributes, value?: GraphNode["value"]): string {
    const name = `${op}_${this.nodes.length}`;
    this.nodes.push({ name, op, inputs, attributes, value });
    return name;
  }

  placeholder(spec: TensorSpec): Tensor {
    const name = this.add("Placeholder", [], { dtype: { type: spec.dtype }, shape: { shape: spec.shape } });
    return symbolicTensor({ output: `${name}:0` }, spec);
  }

  handleOf(variable: Variable): string {
    const { name, shape } = variable;
    const known = this.variables.get(name);
    if (known && !fits(shape, known.shape)) throw new Error(`Two variables of different shapes are named "${name}".`);
    if (!known) {
      this.variables.set(name, variable);
      this.#handles.set(name, this.add("VarHandleOp", [], { dtype: FLOAT, shape: { shape }, shared_name: name }));
    }
    return this.#handles.get(name)!;
  }

  /** `done` is the output to fetch so that the step's updates happen. */
  finishStep(...alsoRun: string[]): { done: string; isRandom: boolean } {
    const updates = [...new Set(this.#latestUse.values()), ...alsoRun].map((name) => `^${name}`);
    const done = this.add("Const", updates, { dtype: FLOAT }, { shape: [], data: Float32Array.of(0) });
    const isRandom = this.#drawsRandomNumbers;
    this.#latestUse = new Map();
    this.#drawsRandomNumbers = false;
    return { done: `${done}:0`, isRandom };
  }

  execute({ op, inputs, attributes, outputs, variables = [] }: Operation): Tensor[] {
    if (this.#frame && variables.length > 0) throw new Error("Read and update variables outside the loop.");
    const earlier = new Set(variables.flatMap(({ name }) => this.#latestUse.get(name) ?? []));
    const name = this.add(
      op,
      [
        ...variables.map((variable) => this.handleOf(variable)),
        ...inputs.map((tensor) => this.#reach(tensor)),
        ...[...earlier].map((node) => `^${node}`),
      ],
      attributes,
    );
    // A loop's shapes change at every turn, and XLA draws other random numbers from the same seed.
    if (this.inStep && !this.#frame && !op.startsWith("StatelessRandom")) {
      const followsBatch = [...inputs, ...outputs].some(({ shape }) => shape.includes(DYNAMIC));
      this.nodes.at(-1)!.xlaScope = followsBatch ? "batch" : "fixed";
    }
    for (const variable of variables) this.#latestUse.set(variable.name, name);
    return outputs.map((spec, index) => this.#tensor(`${name}:${index}`, spec));
  }

  constant(value: AnyHostTensor): Tensor {
    const dtype = value.data instanceof Int32Array ? "int32" : "float32";
    const key = `${dtype} [${value.shape}] ${value.data}`;
    if (!this.#constants.has(key)) this.#constants.set(key, this.add("Const", [], { dtype: { type: dtype } }, value));
    return symbolicTensor({ output: `${this.#constants.get(key)}:0` }, { dtype, shape: value.shape });
  }

  seed(): Tensor {
    if (this.#frame) throw new Error("Draw random numbers outside the loop.");
    this.#drawsRandomNumbers = true;
    return this.#tensor(this.seedInput, int32(2));
  }

  /** Written in TensorFlow's dataflow primitives, which need no function library. */
  loop(count: Tensor, state: readonly Tensor[], body: LoopBody): Tensor[] {
    if (this.#frame) throw new Error("Loops cannot be nested.");
    const frame: Frame = { name: `loop_${this.nodes.length}`, captured: new Map() };
    const carried = [integer(0), ...state];
    const merges = carried.map((tensor) => {
      this.add("Merge", [this.#enter(frame, tensor, false)], { T: typeOf(tensor), N: 2 });
      return this.nodes.at(-1)!;
    });

    this.#frame = frame;
    const condition = this.add("LoopCond", [this.add("Less", [merges[0]!.name, this.#reach(count)], { T: INT })], {});
    const switches = carried.map((tensor, at) =>
      this.add("Switch", [merges[at]!.name, condition], { T: typeOf(tensor) }),
    );
    const [index, ...current] = carried.map((tensor, at) =>
      this.#tensor(`${this.add("Identity", [`${switches[at]}:1`], { T: typeOf(tensor) })}:0`, specOf(tensor)),
    );
    const next = [native("AddV2", [index!, integer(1)], { T: INT }, int32()), ...body(index!, current)];
    // A value that does not depend on the state would otherwise start a turn after the last one.
    const running = `^${originOf(index!).output.split(":")[0]}`;
    for (const [at, merge] of merges.entries()) {
      const guarded = this.add("Identity", [this.#reach(next[at]!), running], { T: typeOf(carried[at]!) });
      merge.inputs.push(this.add("NextIteration", [guarded], { T: typeOf(carried[at]!) }));
    }
    this.#frame = undefined;

    return state.map((tensor, at) =>
      this.#tensor(`${this.add("Exit", [switches[at + 1]!], { T: typeOf(tensor) })}:0`, specOf(tensor)),
    );
  }

  #tensor(output: string, spec: TensorSpec): Tensor {
    return symbolicTensor({ output, frame: this.#frame }, spec);
  }

  #enter(frame: Frame, tensor: Tensor, unchanging: boolean): string {
    const attributes = { T: typeOf(tensor), frame_name: frame.name, is_constant: unchanging, parallel_iterations: 1 };
    return this.add("Enter", [originOf(tensor).output], attributes);
  }

  /** A tensor's name as seen from the loop that is being traced, if any. */
  #reach(tensor: Tensor): string {
    const { output, frame } = originOf(tensor);
    if (frame === this.#frame) return output;
    if (frame || !this.#frame) throw new Error("A tensor can leave a loop only as part of its state.");
    const { captured } = this.#frame;
    if (!captured.has(output)) captured.set(output, this.#enter(this.#frame, tensor, true));
    return captured.get(output)!;
  }
}
