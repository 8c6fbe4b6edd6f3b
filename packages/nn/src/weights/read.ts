import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { readPytorch } from "./pytorch";
import { readSafetensors } from "./safetensors";
import type { Weights } from "./weights";

/** The weights in a Hugging Face model folder, under the names that the file gives them. */
export async function readWeights(folder: string): Promise<Weights> {
  const safetensors = join(folder, "model.safetensors");
  if (existsSync(safetensors)) return readSafetensors(safetensors);
  const pytorch = join(folder, "pytorch_model.bin");
  if (existsSync(pytorch)) return readPytorch(pytorch);
  throw new Failure(`${folder} has no model.safetensors or pytorch_model.bin. Save the model there as one file.`);
}
