import { createHash } from "node:crypto";
import { Random } from "@stancebench/core/random";
import type { Stage, StepPosition } from "./stage";

/** Which batch each step of a stage takes and when to evaluate, from the seed and the stage's name alone. */
export class Schedule<Batch> {
  readonly steps: number;
  /** The number of steps taken at each evaluation, in order. */
  readonly evaluations: number[];
  readonly #seed: number;
  readonly #epochEnds: number[] = [];
  #current?: { epoch: number; batches: Batch[] };

  constructor(
    private readonly stage: Stage<Batch>,
    name: string,
    seed: number,
  ) {
    this.#seed = createHash("sha256").update(`${seed} ${name}`).digest().readInt32LE();
    const perEpoch = stage.evaluationsPerEpoch ?? 1;
    const evaluations = new Set<number>();
    let steps = 0;
    for (let epoch = 0; epoch < stage.epochs; epoch++) {
      const { length } = this.#batchesOf(epoch);
      for (let part = 1; part <= perEpoch; part++) evaluations.add(steps + Math.ceil((length * part) / perEpoch));
      steps += length;
      this.#epochEnds.push(steps);
    }
    this.steps = steps;
    this.evaluations = [...evaluations];
  }

  #batchesOf(epoch: number): Batch[] {
    if (this.#current?.epoch !== epoch) {
      this.#current = { epoch, batches: this.stage.batches(new Random(this.#seed, -1 - epoch), epoch) };
    }
    return this.#current.batches;
  }

  at(step: number): { batch: Batch; position: StepPosition } {
    const epoch = this.#epochEnds.findIndex((end) => step < end);
    const batch = this.#batchesOf(epoch)[step - (this.#epochEnds[epoch - 1] ?? 0)]!;
    return { batch, position: { step, steps: this.steps, epoch, seed: new Random(this.#seed, step).bits() >>> 1 } };
  }
}
