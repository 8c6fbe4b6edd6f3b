import * as z from "zod";

const count = z.number().int().positive();
const share = z.number().positive().max(1);
/** Multiplies all five of AWD-LSTM's dropout rates. */
const dropoutScale = z.number().min(0).max(1.9);

/** One of the two language-model stages. No epochs leaves it out. */
const languageStageSchema = z.strictObject({
  epochs: z.number().int().min(0),
  learningRate: z.number().positive(),
  /** Streams of text that are read side by side. */
  batchSize: count,
  /** Words of each stream in a step: how far back gradients reach. */
  window: z.number().int().min(2),
  dropout: dropoutScale,
});

export const ulmfitConfigSchema = z.strictObject({
  /** `wikitext-small` (WikiText's validation and test articles), `wikitext-103`, or a folder or zip of its files. */
  corpus: z.string().min(1),
  /** Of the small corpus. */
  corpusShare: share,
  vocabularySize: z.number().int().min(10),
  /** Also the width of the last layer, since the embeddings are tied to the output. */
  embeddingSize: count,
  hiddenSize: count,
  layers: count,
  general: languageStageSchema,
  tuning: languageStageSchema,
  /** Of the training items. */
  trainShare: share,
  /** A longer branch keeps its end. */
  maxWords: count,
  /** What the maximum is taken over: the whole branch, or only the post to be labelled. */
  pooling: z.enum(["branch", "post"]),
  epochs: count,
  batchSize: count,
  /** The head's. Each layer below has 2.6 times less. */
  learningRate: z.number().positive(),
  dropout: dropoutScale,
  /** From 0, no class weights, to 1, weights that make every class count the same. */
  balance: z.number().min(0).max(1),
  /** The dev measure that chooses the weights: `score` is the subtask's ranking metric. */
  selectBy: z.enum(["loss", "score"]),
});

export type UlmfitConfig = z.infer<typeof ulmfitConfigSchema>;
export type LanguageStageConfig = z.infer<typeof languageStageSchema>;
