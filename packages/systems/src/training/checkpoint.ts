import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { readSafetensors, writeSafetensors } from "@stancebench/nn/weights/safetensors";
import type { Weights } from "@stancebench/nn/weights/weights";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { digestOf } from "@stancebench/tasks/cache";
import { readRunFile, runRecordSchema } from "@stancebench/tasks/run-record";
import * as z from "zod";
import { checksumsOf, checksumsSchema, filesIn, findDamage } from "../harness/checksums";
import type { TrainedStage } from "./stage";

const RECORD_FILE = "checkpoint.json";
const CHECKSUMS = /^checksums-\w+\.json$/;
const FORMAT_VERSION = 1;

const recordSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** Steps taken. */
  step: z.int(),
  finished: z.boolean(),
  /** Since the last point of the curve. */
  lossSum: z.number(),
  curve: runRecordSchema.shape.curve,
  chosen: z.object({ step: z.int(), scores: z.record(z.string(), z.number()) }).optional(),
  seconds: z.number(),
  cpuSeconds: z.number(),
});

export type StageRecord = z.infer<typeof recordSchema>;

function flush(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const descriptor = openSync(join(folder, name), "r");
    fsyncSync(descriptor);
    closeSync(descriptor);
  }
}

/**
 * A stage's folder. Large files are named after their step and never overwritten while in use; replacing the small
 * record that names them is what commits a checkpoint, so a crash at any moment leaves the last one whole.
 */
export class Checkpoints {
  /** `owner` is JSON that stands for all that decides the stage, so that another's files are never taken for its own. */
  constructor(
    readonly folder: string,
    private readonly owner: unknown,
  ) {}

  /** The last committed record, or that of a stage not yet begun. */
  read(): StageRecord {
    const path = join(this.folder, RECORD_FILE);
    if (existsSync(path)) return readRunFile(path, recordSchema);
    const nothing = { step: 0, lossSum: 0, seconds: 0, cpuSeconds: 0 };
    return { formatVersion: FORMAT_VERSION, finished: false, curve: [], ...nothing };
  }

  statePath(step: number): string {
    return join(this.folder, `state-${step}`, "state");
  }

  #weightsPath(step: number): string {
    return join(this.folder, `weights-${step}.safetensors`);
  }

  /** Named after the record, so that they can be written before it, and so vouch for it too. */
  #checksumsPath(record: string): string {
    return join(this.folder, `checksums-${digestOf([this.owner, record]).slice(0, 16)}.json`);
  }

  /** The files and folders that a record names. */
  #named({ finished, step, chosen }: StageRecord): string[] {
    const state = finished || step === 0 ? [] : [join(this.statePath(step), "..")];
    return chosen ? [...state, this.#weightsPath(chosen.step)] : state;
  }

  /** Why the last checkpoint cannot be trusted, if it cannot. TensorFlow is given none that has not passed this. */
  async damage(): Promise<string | undefined> {
    const path = join(this.folder, RECORD_FILE);
    if (!existsSync(path)) return undefined;
    const checksums = this.#checksumsPath(readFileSync(path, "utf8"));
    try {
      if (existsSync(checksums)) return await findDamage(this.folder, readRunFile(checksums, checksumsSchema));
      if (readdirSync(this.folder).some((name) => CHECKSUMS.test(name))) {
        return `${path} is damaged, or comes from another run.`;
      }
      const missing = this.#named(this.read()).find((file) => !existsSync(file));
      return missing && `${missing} is missing.`;
    } catch (error) {
      if (error instanceof Failure) return error.message;
      throw error;
    }
  }

  writeState(step: number, save: (path: string) => void): void {
    const folder = join(this.statePath(step), "..");
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    save(this.statePath(step));
    flush(folder);
  }

  writeWeights(step: number, weights: Weights): void {
    mkdirSync(this.folder, { recursive: true });
    writeSafetensors(this.#weightsPath(step), weights);
  }

  /** Then deletes all that the record does not name. */
  async commit(record: StageRecord): Promise<void> {
    const path = join(this.folder, RECORD_FILE);
    const text = JSON.stringify(record);
    const named = this.#named(record);
    const files = filesIn(this.folder).filter((file) => named.includes(join(this.folder, file.split("/")[0]!)));
    await writeAtomically(this.#checksumsPath(text), JSON.stringify(await checksumsOf(this.folder, files)));
    await writeAtomically(path, text);
    const kept = [path, this.#checksumsPath(text), ...named];
    for (const file of readdirSync(this.folder).map((name) => join(this.folder, name))) {
      if (!kept.includes(file)) rmSync(file, { recursive: true });
    }
  }

  discard(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  trained(): TrainedStage | undefined {
    const { finished, chosen, curve, seconds, cpuSeconds } = this.read();
    if (!finished || !chosen) return undefined;
    return { weights: () => readSafetensors(this.#weightsPath(chosen.step)), chosen, curve, seconds, cpuSeconds };
  }
}
