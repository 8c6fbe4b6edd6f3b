import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readSafetensors, writeSafetensors } from "@stancebench/nn/weights/safetensors";
import type { Weights } from "@stancebench/nn/weights/weights";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { readRunFile, runRecordSchema } from "@stancebench/tasks/run-record";
import * as z from "zod";
import type { TrainedStage } from "./stage";

const RECORD_FILE = "checkpoint.json";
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
  constructor(readonly folder: string) {}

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
    await writeAtomically(path, JSON.stringify(record));
    const state = !record.finished && join(this.statePath(record.step), "..");
    const named = [path, state, record.chosen && this.#weightsPath(record.chosen.step)];
    for (const file of readdirSync(this.folder).map((name) => join(this.folder, name))) {
      if (!named.includes(file)) rmSync(file, { recursive: true });
    }
  }

  trained(): TrainedStage | undefined {
    const { finished, chosen, curve, seconds, cpuSeconds } = this.read();
    if (!finished || !chosen) return undefined;
    return { weights: () => readSafetensors(this.#weightsPath(chosen.step)), chosen, curve, seconds, cpuSeconds };
  }
}
