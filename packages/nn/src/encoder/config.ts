import { Failure } from "@stancebench/core/errors";
import * as z from "zod";

export interface EncoderConfig {
  family: "bert" | "roberta" | "distilbert";
  vocabularySize: number;
  width: number;
  layers: number;
  heads: number;
  innerWidth: number;
  positions: number;
  /** The longest input. RoBERTa numbers its positions from after the padding id, so it has fewer than `positions`. */
  maxTokens: number;
  /** 0 for DistilBERT, which has none. */
  tokenTypes: number;
  paddingId: number;
  normEpsilon: number;
  hiddenDropout: number;
  attentionDropout: number;
}

const size = z.int().positive();
const rate = z.number().min(0).lt(1).default(0.1);

// Defaults are those of Hugging Face's BertConfig. A literal refuses a setting that would need other arithmetic.
const schema = z
  .object({
    model_type: z.enum(["bert", "roberta", "distilbert"]),
    hidden_act: z.literal("gelu").optional(),
    position_embedding_type: z.literal("absolute").optional(),
    is_decoder: z.literal(false).optional(),
    tie_word_embeddings: z.literal(true).optional(),
    vocab_size: size,
    hidden_size: size,
    num_hidden_layers: size,
    num_attention_heads: size,
    intermediate_size: size,
    max_position_embeddings: size.default(512),
    type_vocab_size: size.default(2),
    pad_token_id: z.int().nonnegative().nullish(),
    layer_norm_eps: z.number().positive().default(1e-12),
    hidden_dropout_prob: rate,
    attention_probs_dropout_prob: rate,
  })
  .refine((config) => config.hidden_size % config.num_attention_heads === 0, {
    path: ["num_attention_heads"],
    message: "it must divide hidden_size",
  });

/** DistilBERT's names for BERT's settings. */
const DISTILBERT_KEYS: Record<string, string> = {
  hidden_act: "activation",
  hidden_size: "dim",
  num_hidden_layers: "n_layers",
  num_attention_heads: "n_heads",
  intermediate_size: "hidden_dim",
  hidden_dropout_prob: "dropout",
  attention_probs_dropout_prob: "attention_dropout",
};

/** Checks the contents of a Hugging Face config.json. Needs no TensorFlow. */
export function parseEncoderConfig(json: unknown, model: string): EncoderConfig {
  const stored = Object(json);
  const keys = stored.model_type === "distilbert" ? DISTILBERT_KEYS : {};
  const renamed = Object.entries(keys).map(([ours, theirs]) => [ours, stored[theirs]]);
  const { data: config, error } = schema.safeParse({ ...stored, ...Object.fromEntries(renamed) });
  if (!config) {
    const { path, message } = error.issues[0]!;
    const key = keys[String(path[0])] ?? String(path[0]);
    const value = JSON.stringify(stored[key])?.slice(0, 80) ?? "missing";
    throw new Failure(
      `${model} is not a supported encoder: in its config.json, ${key} is ${value} (${message}). Choose a BERT, RoBERTa or DistilBERT model.`,
    );
  }
  const isRoberta = config.model_type === "roberta";
  const paddingId = config.pad_token_id ?? (isRoberta ? 1 : 0);
  return {
    family: config.model_type,
    vocabularySize: config.vocab_size,
    width: config.hidden_size,
    layers: config.num_hidden_layers,
    heads: config.num_attention_heads,
    innerWidth: config.intermediate_size,
    positions: config.max_position_embeddings,
    maxTokens: config.max_position_embeddings - (isRoberta ? paddingId + 1 : 0),
    tokenTypes: config.model_type === "distilbert" ? 0 : config.type_vocab_size,
    paddingId,
    normEpsilon: config.layer_norm_eps,
    hiddenDropout: config.hidden_dropout_prob,
    attentionDropout: config.attention_probs_dropout_prob,
  };
}
