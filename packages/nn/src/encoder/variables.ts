import { sizeOf } from "../graph/tensor";
import type { Variable } from "../graph/variables";
import type { EncoderConfig } from "./config";
import { denseVariables, normVariables } from "./layers";

export const WORD_EMBEDDINGS = "embeddings.word_embeddings.weight";
export const POSITION_EMBEDDINGS = "embeddings.position_embeddings.weight";
export const TYPE_EMBEDDINGS = "embeddings.token_type_embeddings.weight";

/** Under the names of Hugging Face's BertModel. None of them ever starts at random. */
export function encoderVariables(config: EncoderConfig): Variable[] {
  const { width, innerWidth } = config;
  const layer = (name: string): Variable[] => [
    ...["query", "key", "value"].flatMap((role) => denseVariables(`${name}.attention.self.${role}`, width, width)),
    ...denseVariables(`${name}.attention.output.dense`, width, width),
    ...normVariables(`${name}.attention.output`, width),
    ...denseVariables(`${name}.intermediate.dense`, width, innerWidth),
    ...denseVariables(`${name}.output.dense`, innerWidth, width),
    ...normVariables(`${name}.output`, width),
  ];
  return [
    { name: WORD_EMBEDDINGS, shape: [config.vocabularySize, width] },
    { name: POSITION_EMBEDDINGS, shape: [config.positions, width] },
    ...(config.tokenTypes > 0 ? [{ name: TYPE_EMBEDDINGS, shape: [config.tokenTypes, width] }] : []),
    ...normVariables("embeddings", width),
    ...Array.from({ length: config.layers }, (_, index) => layer(`encoder.layer.${index}`)).flat(),
  ].map((variable) => ({ ...variable, init: "given" }));
}

export function parameterCount(variables: readonly Variable[]): number {
  return variables.reduce((count, { shape }) => count + sizeOf(shape), 0);
}
