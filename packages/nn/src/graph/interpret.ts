import { randomUUID } from "node:crypto";
import { runtime } from "../runtime/runtime";
import { eagerAttribute, FLOAT, TYPE_CODES } from "./attributes";
import { type Executor, integer, integers, type LoopBody, type Operation, withExecutor } from "./executor";
import { upload } from "./handles";
import { initialValue } from "./initialise";
import { givenValue, missingStepNumber, type Program, type ProgramOptions } from "./program";
import { type ResultsOf, type Steps, toHostTensor } from "./step";
import {
  type AnyHostTensor,
  type DataType,
  fits,
  type HostTensor,
  mapValues,
  type Tensor,
  type Tensors,
} from "./tensor";
import { assign, readAll, type Variable } from "./variables";

/** Runs each op at once, on TensorFlow.js's own back end. A step's tensors all live until it ends. */
class Interpreter implements Executor {
  readonly #options: ProgramOptions;
  readonly #handles = new Map<string, number>();
  #tensors: Tensor[] = [];
  #stepNumber: number | undefined;

  constructor(options: ProgramOptions) {
    this.#options = options;
  }

  evaluate(work: () => Tensors, stepNumber?: number): Record<string, HostTensor> {
    const { tf } = runtime();
    this.#stepNumber = stepNumber;
    tf.engine().startScope();
    try {
      return mapValues(withExecutor(this, work), (output) => ({
        shape: output.shape,
        data: output.dataSync<"float32">(),
      }));
    } finally {
      tf.engine().endScope();
      tf.dispose(this.#tensors);
      this.#tensors = [];
    }
  }

  execute({ op, inputs, attributes, outputs, variables = [] }: Operation): Tensor[] {
    const { binding, backend } = runtime();
    const handles = [...variables.map((variable) => this.#handleOf(variable)), ...backend.getInputTensorIds(inputs)];
    const settings = Object.entries(attributes).map(([name, value]) => eagerAttribute(name, value));
    return binding.executeOp(op, settings, handles, outputs.length).map(({ id, shape }, at) => {
      const expected = outputs[at]!;
      // The tracer takes an op's declared shape on trust, so this is where a wrong one is caught.
      if (!fits(shape, expected.shape)) throw new Error(`${op} gave shape [${shape}], not [${expected.shape}].`);
      return this.#adopt(id, shape, expected.dtype);
    });
  }

  constant(value: AnyHostTensor): Tensor {
    return this.#adopt(upload(value), value.shape, value.data instanceof Int32Array ? "int32" : "float32");
  }

  loop(count: Tensor, state: readonly Tensor[], body: LoopBody): Tensor[] {
    let current = [...state];
    for (let index = 0; index < count.dataSync()[0]!; index++) current = body(integer(index), current);
    return current;
  }

  seed(): Tensor {
    if (this.#stepNumber === undefined) throw missingStepNumber();
    return integers([this.#options.seed, this.#stepNumber]);
  }

  close(): void {
    const { binding } = runtime();
    for (const handle of this.#handles.values()) {
      binding.executeOp("DestroyResourceOp", [], [handle], 0);
      binding.deleteTensor(handle);
    }
  }

  #adopt(id: number, shape: readonly number[], dtype: DataType): Tensor {
    const { tf, backend } = runtime();
    const tensor = tf.keep(backend.createOutputTensor({ id, shape: [...shape], dtype: TYPE_CODES[dtype] }));
    this.#tensors.push(tensor);
    return tensor;
  }

  #handleOf(variable: Variable): number {
    const { name, shape, init } = variable;
    if (!this.#handles.has(name)) {
      const given = givenValue(variable, this.#options);
      // Variables start at first use, when a copy's source may have been updated already: so start from its start.
      const start = (source: Variable): Tensor => {
        const value = givenValue(source, this.#options);
        return value ? this.constant(value) : initialValue(source, this.#options.seed);
      };
      const value = start(!given && typeof init === "object" && "copy" in init ? init.copy : variable);
      const attributes = Object.entries({ dtype: FLOAT, shape: { shape }, shared_name: randomUUID() });
      const settings = attributes.map(([key, attribute]) => eagerAttribute(key, attribute));
      this.#handles.set(name, runtime().binding.executeOp("VarHandleOp", settings, [], 1)[0]!.id);
      assign(variable, value);
    }
    return this.#handles.get(name)!;
  }
}

/** Runs steps eagerly, for tests and debugging: tensors have values, and `print()` and stock TensorFlow.js ops work. */
export function interpret<S extends Steps>(steps: S, options: ProgramOptions): Program<S> {
  const interpreter = new Interpreter(options);
  return {
    run(name, feeds, stepNumber) {
      const step = steps[name]!;
      const inputs = (): Tensors =>
        mapValues(step.inputs, (spec, input) => interpreter.constant(toHostTensor(input, feeds[input], spec)));
      return interpreter.evaluate(() => step.run(inputs() as never), stepNumber) as ResultsOf<S[typeof name]>;
    },
    read: (variables) => new Map(Object.entries(interpreter.evaluate(() => readAll(variables)))),
    close: () => interpreter.close(),
  };
}
