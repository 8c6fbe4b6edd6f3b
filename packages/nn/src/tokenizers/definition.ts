import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import * as z from "zod";

const definitionSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })),
  post_processor: z.looseObject({}),
});

const settingsSchema = z.object({
  do_lower_case: z.boolean().default(true),
  strip_accents: z.boolean().nullable().default(null),
  tokenize_chinese_chars: z.boolean().default(true),
});

/** The contents of a `tokenizer.json`. */
export type TokenizerDefinition = z.infer<typeof definitionSchema>;

function readJson<T>(path: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8").trimStart()));
  } catch {
    throw new Failure(`${path} is damaged, or is not an encoder's tokenizer. Delete it and fetch or save it again.`);
  }
}

/** The tokenizer that transformers builds from a bare BERT vocabulary. */
function fromVocabulary(path: string, settings: z.infer<typeof settingsSchema>): TokenizerDefinition {
  const lines = readFileSync(path, "utf8").replace(/^\uFEFF|\r?\n$/g, "");
  const vocab = new Map(lines.split(/\r?\n/).map((token, id) => [token, id]));
  const idOf = (token: string): number => {
    if (!vocab.has(token)) throw new Failure(`${path} has no ${token}, so it is not a BERT vocabulary.`);
    return vocab.get(token)!;
  };
  const flags = { special: true, single_word: false, lstrip: false, rstrip: false, normalized: false };
  const specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"];
  return {
    version: "1.0",
    added_tokens: specials.map((content) => ({ id: idOf(content), content, ...flags })),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: settings.tokenize_chinese_chars,
      strip_accents: settings.strip_accents,
      lowercase: settings.do_lower_case,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", sep: ["[SEP]", idOf("[SEP]")], cls: ["[CLS]", idOf("[CLS]")] },
    decoder: { type: "WordPiece", prefix: "##", cleanup: true },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(vocab),
    },
  };
}

export function readTokenizerDefinition(folder: string): TokenizerDefinition {
  const whole = join(folder, "tokenizer.json");
  // Some files fix a length to pad or cut to, which is the caller's business.
  if (existsSync(whole)) return { ...readJson(whole, definitionSchema), truncation: null, padding: null };
  const vocabulary = join(folder, "vocab.txt");
  if (!existsSync(vocabulary)) {
    throw new Failure(`${folder} has no tokenizer.json or vocab.txt. Save the model's tokenizer there too.`);
  }
  const settings = join(folder, "tokenizer_config.json");
  return fromVocabulary(
    vocabulary,
    existsSync(settings) ? readJson(settings, settingsSchema) : settingsSchema.parse({}),
  );
}
