import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { readSafetensors, writeSafetensors } from "@stancebench/nn/weights/safetensors";
import type { Weights } from "@stancebench/nn/weights/weights";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import * as z from "zod";
import { RUN_AGAIN, readOrAdvise } from "../harness/read-or-advise";

const FORMAT_VERSION = 1;

/** In a run's folder. */
export const MODEL_FOLDER = "model";

/** A trained model with a vocabulary of its own. `details` is whatever else its system needs to predict. */
export interface SavedModel<Details> {
  weights: Weights;
  words: readonly string[];
  details: Details;
}

export async function saveModel(folder: string, { weights, words, details }: SavedModel<unknown>): Promise<void> {
  mkdirSync(folder, { recursive: true });
  writeSafetensors(join(folder, "model.safetensors"), weights);
  await writeAtomically(join(folder, "model.json"), JSON.stringify({ formatVersion: FORMAT_VERSION, details, words }));
}

export function readModel<Details>(folder: string, details: z.ZodType<Details>): SavedModel<Details> {
  const schema = z.object({ formatVersion: z.literal(FORMAT_VERSION), words: z.array(z.string()), details });
  const saved = readOrAdvise(join(folder, "model.json"), schema, RUN_AGAIN);
  return { weights: readSafetensors(join(folder, "model.safetensors")), words: saved.words, details: saved.details };
}
