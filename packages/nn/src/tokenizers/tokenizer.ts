import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer as Pipeline } from "@huggingface/tokenizers";
import { Failure, UsageError } from "@stancebench/core/errors";
import { readTokenizerDefinition, type TokenizerDefinition } from "./definition";
import { readTokenizerSettings } from "./settings";

export interface EncodedPair {
  ids: number[];
  /** 0 for the text and 1 for the claim; 0 throughout for RoBERTa. */
  typeIds: number[];
}

const SPECIAL_TOKENS = {
  bert: { cls_token: "[CLS]", sep_token: "[SEP]", mask_token: "[MASK]", pad_token: "[PAD]", unk_token: "[UNK]" },
  roberta: { cls_token: "<s>", sep_token: "</s>", mask_token: "<mask>", pad_token: "<pad>", unk_token: "<unk>" },
};

/** A BERT or RoBERTa tokenizer. It gives the ids that Python's transformers gives. */
export class Tokenizer {
  readonly maskId: number;
  readonly specialIds: ReadonlySet<number>;
  readonly #pipeline: Pipeline;
  readonly #family: keyof typeof SPECIAL_TOKENS;
  readonly #start: number;
  readonly #end: number;
  /** Between the text and the claim. */
  readonly #separator: number[];

  constructor(private readonly definition: TokenizerDefinition) {
    this.#pipeline = new Pipeline(definition, {});
    this.specialIds = new Set(definition.added_tokens.filter((token) => token.special).map((token) => token.id));
    this.#family = definition.added_tokens.some((token) => token.content === "[CLS]") ? "bert" : "roberta";
    const { cls_token, sep_token, mask_token } = SPECIAL_TOKENS[this.#family];
    this.#start = this.#idOf(cls_token);
    this.#end = this.#idOf(sep_token);
    this.maskId = this.#idOf(mask_token);
    this.#separator = this.#family === "bert" ? [this.#end] : [this.#end, this.#end];
    const own = this.#pipeline.encode("a", { text_pair: "b" }).ids;
    if (String(own) !== String(this.#join(this.encode("a"), this.encode("b")).ids)) {
      throw new Failure(
        "The tokenizer does not mark a pair of texts as BERT's or RoBERTa's does. Use the model's own.",
      );
    }
  }

  #idOf(token: string): number {
    const id = this.#pipeline.token_to_id(token);
    if (id === undefined) throw new Failure(`The tokenizer has no ${token}. Use a BERT or RoBERTa model.`);
    return id;
  }

  /** One more than the highest id that it can give. */
  get vocabularySize(): number {
    return [...this.#pipeline.get_vocab(true).values()].reduce((size, id) => Math.max(size, id + 1), 0);
  }

  /** With no special tokens. */
  encode(text: string): number[] {
    return this.#pipeline.encode(text, { add_special_tokens: false }).ids;
  }

  /** Joins an encoded text and claim in at most `maxLength` tokens. Only the text is ever cut. */
  pair(text: readonly number[], claim: readonly number[], maxLength: number): EncodedPair {
    const room = maxLength - claim.length - this.#separator.length - 2;
    if (room < 1) {
      throw new UsageError(
        `A claim of ${claim.length} tokens leaves no room for its text in ${maxLength}. Shorten it, or raise maxLength.`,
      );
    }
    return this.#join(text.slice(0, room), claim);
  }

  /** One text or two in at most `maxLength` tokens, cut as transformers cuts by default: the longer one first. */
  fit([first, second]: readonly (readonly number[])[], maxLength: number, cutSide: "left" | "right"): EncodedPair {
    const cut = (ids: readonly number[], length: number): readonly number[] =>
      cutSide === "left" ? ids.slice(Math.max(0, ids.length - length)) : ids.slice(0, length);
    if (!second) return this.#join(cut(first!, maxLength - 2));
    const room = maxLength - this.#separator.length - 2;
    const shorter = Math.min(first!.length, second.length, Math.floor(room / 2));
    const firstLength = first!.length > second.length ? room - shorter : shorter;
    return this.#join(cut(first!, firstLength), cut(second, room - firstLength));
  }

  #join(first: readonly number[], second?: readonly number[]): EncodedPair {
    const opening = [this.#start, ...first, ...(second ? this.#separator : [this.#end])];
    const ids = second ? [...opening, ...second, this.#end] : opening;
    return { ids, typeIds: ids.map((_, at) => (this.#family === "bert" && at >= opening.length ? 1 : 0)) };
  }

  /** Writes the files that `loadTokenizer` and Python's AutoTokenizer read. */
  save(folder: string, maxLength: number): void {
    const settings = {
      tokenizer_class: "PreTrainedTokenizerFast",
      model_max_length: maxLength,
      model_input_names: ["input_ids", ...(this.#family === "bert" ? ["token_type_ids"] : []), "attention_mask"],
      ...SPECIAL_TOKENS[this.#family],
    };
    writeFileSync(join(folder, "tokenizer.json"), JSON.stringify(this.definition));
    writeFileSync(join(folder, "tokenizer_config.json"), JSON.stringify(settings, null, 2));
  }
}

/** From a model folder's `tokenizer.json`, its bare `vocab.txt`, or its `vocab.json` and `merges.txt`. */
export function loadTokenizer(folder: string): Tokenizer {
  const definition = readTokenizerDefinition(folder, readTokenizerSettings(folder));
  try {
    return new Tokenizer(definition);
  } catch (error) {
    if (error instanceof Failure) throw error;
    // The library reports a faulty definition with errors of any kind.
    throw new Failure(`${folder}'s tokenizer does not work. Fetch it again, or save it with save_pretrained.`);
  }
}
