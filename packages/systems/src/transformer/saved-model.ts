import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bareName } from "@stancebench/nn/encoder/checkpoint-names";
import { POOLINGS } from "@stancebench/nn/encoder/pooling-names";
import { encoderVariables } from "@stancebench/nn/encoder/variables";
import type { Variable } from "@stancebench/nn/graph/variables";
import { readSafetensors, writeSafetensors } from "@stancebench/nn/weights/safetensors";
import type { Weights } from "@stancebench/nn/weights/weights";
import type { HubContext } from "@stancebench/tasks/hub/files";
import * as z from "zod";
import { RUN_AGAIN, readOrAdvise } from "../harness/read-or-advise";
import { openBackbone } from "./backbone";
import { headVariables, type Model } from "./classifier";
import { readingSchema } from "./examples";

export const HEAD_FILE = "head.safetensors";

const ARCHITECTURES = { bert: "BertModel", roberta: "RobertaModel", distilbert: "DistilBertModel" };

const savedSchema = z.object({
  stancebench: z.object({
    formatVersion: z.literal(1),
    pooling: z.enum(POOLINGS),
    reading: readingSchema,
    labels: z.array(z.string()),
  }),
});

export function modelFolder(runFolder: string, subtask: string): string {
  return join(runFolder, "models", subtask);
}

/**
 * The bare encoder in Hugging Face's folder format. The head has a file of its own: among the other weights,
 * transformers' classifiers would take it for theirs and feed it a different pooling without a word.
 */
export function saveModel(folder: string, { backbone, classifier, weights }: Model): void {
  const { encoder, pooling, labels } = classifier;
  const { torch_dtype, id2label, label2id, _name_or_path, ...original } = Object(backbone.files.config);
  const config = {
    ...original,
    architectures: [ARCHITECTURES[encoder.family]],
    [encoder.family === "distilbert" ? "n_layers" : "num_hidden_layers"]: encoder.layers,
    dtype: "float32",
    stancebench: { formatVersion: 1, pooling, reading: backbone.reading, labels },
  };
  const only = (variables: Variable[]): Weights =>
    new Map(variables.map(({ name }) => [bareName(encoder, name), weights.get(name)!]));
  mkdirSync(folder, { recursive: true });
  writeSafetensors(join(folder, "model.safetensors"), only(encoderVariables(encoder)));
  writeSafetensors(join(folder, HEAD_FILE), only(headVariables(classifier)));
  backbone.tokenizer.save(folder, backbone.reading.maxLength);
  writeFileSync(join(folder, "config.json"), JSON.stringify(config, null, 2));
}

export async function loadModel(folder: string, context: HubContext): Promise<Model> {
  const { pooling, reading, labels } = readOrAdvise(join(folder, "config.json"), savedSchema, RUN_AGAIN).stancebench;
  const backbone = await openBackbone({ backbone: folder, layers: "all" }, reading, context);
  const weights = new Map([...(await backbone.weights()), ...readSafetensors(join(folder, HEAD_FILE))]);
  return { backbone, classifier: { encoder: backbone.encoder, pooling, labels }, weights };
}
