import { FLOAT } from "../graph/attributes";
import { executor, native } from "../graph/executor";
import { DYNAMIC, float32, int32, type Tensor } from "../graph/tensor";

/**
 * Keeps one tensor from each turn of a loop, without copying it. (Writing rows into one large tensor copies all of that
 * tensor at every turn.) A `receipt` is a scalar that orders the ops: each `put` gives a new one, a loop carries it in
 * its state, and whatever reads the shelf needs the last. Puts whose receipt nothing needs are never run.
 */
export class Shelf {
  readonly #handle: Tensor;
  #shape: readonly number[] = [];

  constructor(turns: Tensor) {
    this.#handle = executor().execute({
      op: "TensorArrayV3",
      inputs: [turns],
      attributes: { dtype: FLOAT, clear_after_read: false },
      outputs: [{ dtype: "string", shape: [] }, float32()],
    })[0]!;
  }

  put(turn: Tensor, rows: Tensor, receipt: Tensor): Tensor {
    this.#shape = rows.shape.with(0, DYNAMIC);
    return native("TensorArrayWriteV3", [this.#handle, turn, rows, receipt], { T: FLOAT }, float32());
  }

  at(turn: Tensor, receipt: Tensor): Tensor {
    return native("TensorArrayReadV3", [this.#handle, turn, receipt], { dtype: FLOAT }, float32(...this.#shape));
  }

  /** The rows of every turn, in order. */
  joined(receipt: Tensor): Tensor {
    return executor().execute({
      op: "TensorArrayConcatV3",
      inputs: [this.#handle, receipt],
      attributes: { dtype: FLOAT },
      outputs: [float32(...this.#shape), int32(DYNAMIC)],
    })[0]!;
  }
}

/** A shelf for each of some named tensors. */
export class Shelves<Name extends string> {
  readonly #shelves: [Name, Shelf][];

  constructor(names: readonly Name[], turns: Tensor) {
    this.#shelves = names.map((name) => [name, new Shelf(turns)]);
  }

  put(turn: Tensor, tensors: Partial<Record<Name, Tensor>>, receipt: Tensor): Tensor {
    return this.#shelves.reduce((last, [name, shelf]) => shelf.put(turn, tensors[name]!, last), receipt);
  }

  at(turn: Tensor, receipt: Tensor): Record<Name, Tensor> {
    const entries = this.#shelves.map(([name, shelf]) => [name, shelf.at(turn, receipt)]);
    return Object.fromEntries(entries);
  }

  joined(name: Name, receipt: Tensor): Tensor {
    return new Map(this.#shelves).get(name)!.joined(receipt);
  }
}
