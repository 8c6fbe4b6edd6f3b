import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import * as z from "zod";
import { addedTokenSchema, readJson, type TokenizerSettings } from "./settings";

const part = z.looseObject({ type: z.string() }).nullish();
const definitionSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })),
  normalizer: part,
  pre_tokenizer: part,
  post_processor: z.looseObject({}),
});
const idsSchema = z.record(z.string(), z.int());

/** The contents of a `tokenizer.json`. */
export type TokenizerDefinition = z.infer<typeof definitionSchema>;
type AddedToken = TokenizerDefinition["added_tokens"][number];

function linesOf(path: string): string[] {
  return readFileSync(path, "utf8")
    .replace(/^\uFEFF|\r?\n$/g, "")
    .split(/\r?\n/);
}

function specialTokens(path: string, vocab: Record<string, number>, family: string, tokens: string[]): AddedToken[] {
  return tokens.map((content) => {
    const id = vocab[content];
    if (id === undefined) throw new Failure(`${path} has no ${content}, so it is not a ${family} vocabulary.`);
    return {
      id,
      ...addedTokenSchema.parse({ content, special: true, normalized: false, lstrip: content === "<mask>" }),
    };
  });
}

/** The tokenizer that transformers builds from a bare BERT vocabulary. */
function wordPiece(path: string): TokenizerDefinition {
  const vocab = Object.fromEntries(linesOf(path).map((token, id) => [token, id]));
  const normalising = { clean_text: true, handle_chinese_chars: true, strip_accents: null, lowercase: true };
  return {
    version: "1.0",
    added_tokens: specialTokens(path, vocab, "BERT", ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]),
    normalizer: { type: "BertNormalizer", ...normalising },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", sep: ["[SEP]", vocab["[SEP]"]], cls: ["[CLS]", vocab["[CLS]"]] },
    decoder: { type: "WordPiece", prefix: "##", cleanup: true },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      max_input_chars_per_word: 100,
      vocab,
    },
  };
}

/** The same for RoBERTa's vocabulary and merges. */
function bytePairs(path: string, mergesPath: string): TokenizerDefinition {
  const vocab = readJson(path, idsSchema);
  const merges = linesOf(mergesPath).filter((line) => line && !line.startsWith("#version"));
  const spacing = { add_prefix_space: false, trim_offsets: true };
  return {
    version: "1.0",
    added_tokens: specialTokens(path, vocab, "RoBERTa", ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]),
    normalizer: null,
    pre_tokenizer: { type: "ByteLevel", ...spacing },
    post_processor: { type: "RobertaProcessing", sep: ["</s>", vocab["</s>"]], cls: ["<s>", vocab["<s>"]], ...spacing },
    decoder: { type: "ByteLevel", ...spacing },
    model: { type: "BPE", continuing_subword_prefix: "", end_of_word_suffix: "", vocab, merges },
  };
}

function readVocabulary(folder: string): TokenizerDefinition {
  const at = (name: string): string => join(folder, name);
  // Some files fix a length to pad or cut to, which is the caller's business.
  if (existsSync(at("tokenizer.json"))) {
    return { ...readJson(at("tokenizer.json"), definitionSchema), truncation: null, padding: null };
  }
  if (existsSync(at("vocab.txt"))) return wordPiece(at("vocab.txt"));
  if (existsSync(at("vocab.json")) && existsSync(at("merges.txt")))
    return bytePairs(at("vocab.json"), at("merges.txt"));
  throw new Failure(
    `${folder} has no tokenizer.json, vocab.txt, or vocab.json with merges.txt. Save its tokenizer with it.`,
  );
}

/** Words that were added for fine-tuning, such as @USER, which a bare vocabulary keeps in other files. */
function addedTokens(folder: string, { added_tokens_decoder: byId }: TokenizerSettings): AddedToken[] {
  if (byId) return Object.entries(byId).map(([id, token]) => ({ id: Number(id), ...token }));
  const path = join(folder, "added_tokens.json");
  const byContent = existsSync(path) ? readJson(path, idsSchema) : {};
  return Object.entries(byContent).map(([content, id]) => ({ id, ...addedTokenSchema.parse({ content }) }));
}

/** As in transformers, what the settings state overrules the vocabulary's own file. */
export function readTokenizerDefinition(folder: string, settings: TokenizerSettings): TokenizerDefinition {
  const definition = readVocabulary(folder);
  const { normalizer, pre_tokenizer: splitter, added_tokens: known } = definition;
  if (normalizer?.type === "BertNormalizer") {
    normalizer.lowercase = settings.do_lower_case ?? normalizer.lowercase;
    normalizer.strip_accents = settings.strip_accents ?? normalizer.strip_accents;
    normalizer.handle_chinese_chars = settings.tokenize_chinese_chars ?? normalizer.handle_chinese_chars;
  }
  if (splitter?.type === "ByteLevel")
    splitter.add_prefix_space = settings.add_prefix_space ?? splitter.add_prefix_space;
  const knownIds = new Set(known.map(({ id }) => id));
  const added = addedTokens(folder, settings).filter(({ id }) => !knownIds.has(id));
  return { ...definition, added_tokens: [...known, ...added] };
}
