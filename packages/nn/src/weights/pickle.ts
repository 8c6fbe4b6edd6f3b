/** A Python name that a pickle mentions. It is never looked up. */
export class PythonName {
  constructor(readonly name: string) {}
}

/** A state dict takes about 60 for each tensor. One byte can make an object, or copy a list, so bytes are no bound. */
const MAX_STEPS = 300_000;

export class PickleError extends Error {}

export interface PickleHooks {
  /** What `name(...args)` stands for. */
  call(name: string, args: unknown[]): unknown;
  /** What a reference to something outside the pickle stands for. */
  reference(id: unknown): unknown;
}

function expect<T>(value: unknown, type: new (...args: never[]) => T): T {
  if (value instanceof type) return value;
  throw new PickleError(`its pickle has something else where a ${type.name} belongs`);
}

function namePart(value: unknown): string {
  if (typeof value === "string" && value.length <= 200) return value;
  throw new PickleError("its pickle has something else where a name belongs");
}

/**
 * Reads Python pickles as data: only the instructions that build numbers, strings, lists and dicts, as `torch.save`
 * writes them. Tuples become arrays, and dicts become Maps. Nothing is imported or run.
 */
export class PickleReader {
  position = 0;
  #steps = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly hooks: PickleHooks,
  ) {}

  #spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new PickleError("its pickle holds far more than a state dict does");
  }

  /** A hook may go through each list that it is given, and the lists in that. */
  #forHook(value: unknown): unknown[] {
    const items = expect<unknown[]>(value, Array);
    this.#spend(items.reduce((sum: number, item) => sum + 1 + (Array.isArray(item) ? item.length : 0), 0));
    return items;
  }

  #take(length: number): Buffer {
    if (this.position + length > this.bytes.length) throw new PickleError("it is cut short");
    this.position += length;
    return this.bytes.subarray(this.position - length, this.position);
  }

  #unsigned(width: number): number {
    return this.#take(width).readUIntLE(0, width);
  }

  #line(): string {
    const end = this.bytes.indexOf("\n", this.position);
    return this.#take((end < 0 ? this.bytes.length : end) - this.position + 1)
      .toString()
      .trimEnd();
  }

  #long(): number {
    const bytes = this.#take(this.#unsigned(1));
    const value = bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    return Number(BigInt.asIntN(8 * bytes.length, value));
  }

  /** The next pickle. A legacy checkpoint holds several, one after another. */
  read(): unknown {
    const stack: unknown[] = [];
    const marks: number[] = [];
    const memo = new Map<number, unknown>();
    const push = (value: unknown): unknown => stack.push(value);
    const marked = (): unknown[] => stack.splice(marks.pop() ?? 0);
    const text = (width: number): unknown => push(this.#take(this.#unsigned(width)).toString());
    const append = (items: unknown[]): void => {
      for (const item of items) expect<unknown[]>(stack.at(-1), Array).push(item);
    };
    const assign = (items: unknown[]): void => {
      for (let at = 0; at < items.length; at += 2) expect(stack.at(-1), Map).set(items[at], items[at + 1]);
    };
    const reduce = ([callee, args]: unknown[]): unknown =>
      push(this.hooks.call(expect(callee, PythonName).name, this.#forHook(args)));

    const instructions: Record<number, () => unknown> = {
      128: () => this.#take(1), // PROTO
      149: () => this.#take(8), // FRAME
      40: () => marks.push(stack.length), // MARK
      78: () => push(null), // NONE
      136: () => push(true), // NEWTRUE
      137: () => push(false), // NEWFALSE
      75: () => push(this.#unsigned(1)), // BININT1
      77: () => push(this.#unsigned(2)), // BININT2
      74: () => push(this.#take(4).readInt32LE()), // BININT
      138: () => push(this.#long()), // LONG1
      71: () => push(this.#take(8).readDoubleBE()), // BINFLOAT
      85: () => text(1), // SHORT_BINSTRING
      84: () => text(4), // BINSTRING
      140: () => text(1), // SHORT_BINUNICODE
      88: () => text(4), // BINUNICODE
      41: () => push([]), // EMPTY_TUPLE
      133: () => push(stack.splice(-1)), // TUPLE1
      134: () => push(stack.splice(-2)), // TUPLE2
      135: () => push(stack.splice(-3)), // TUPLE3
      116: () => push(marked()), // TUPLE
      93: () => push([]), // EMPTY_LIST
      97: () => append(stack.splice(-1)), // APPEND
      101: () => append(marked()), // APPENDS
      125: () => push(new Map()), // EMPTY_DICT
      115: () => assign(stack.splice(-2)), // SETITEM
      117: () => assign(marked()), // SETITEMS
      113: () => memo.set(this.#unsigned(1), stack.at(-1)), // BINPUT
      114: () => memo.set(this.#unsigned(4), stack.at(-1)), // LONG_BINPUT
      148: () => memo.set(memo.size, stack.at(-1)), // MEMOIZE
      104: () => push(memo.get(this.#unsigned(1))), // BINGET
      106: () => push(memo.get(this.#unsigned(4))), // LONG_BINGET
      99: () => push(new PythonName(`${this.#line()}.${this.#line()}`)), // GLOBAL
      147: () => push(new PythonName(stack.splice(-2).map(namePart).join("."))), // STACK_GLOBAL
      82: () => reduce(stack.splice(-2)), // REDUCE
      129: () => reduce(stack.splice(-2)), // NEWOBJ
      81: () => push(this.hooks.reference(this.#forHook(stack.pop()))), // BINPERSID
      98: () => stack.pop(), // BUILD: an object's attributes, which hold no weights
    };
    for (;;) {
      const code = this.#unsigned(1);
      if (code === 46) return stack.pop(); // STOP
      const instruction = instructions[code];
      if (!instruction) throw new PickleError("it is not a pickle of tensors");
      this.#spend(1);
      instruction();
    }
  }
}
