import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import * as z from "zod";

const flag = z.boolean().default(false);

export const addedTokenSchema = z.object({
  content: z.string(),
  special: flag,
  single_word: flag,
  lstrip: flag,
  rstrip: flag,
  normalized: z.boolean().default(true),
});

const settingsSchema = z.object({
  do_lower_case: z.boolean().optional(),
  strip_accents: z.boolean().nullish(),
  tokenize_chinese_chars: z.boolean().optional(),
  add_prefix_space: z.boolean().optional(),
  added_tokens_decoder: z.record(z.string().regex(/^\d+$/), addedTokenSchema).optional(),
  model_max_length: z.number().positive().nullish(),
  model_input_names: z.array(z.string()).optional(),
  truncation_side: z.enum(["left", "right"]).default("right"),
});

/** What a `tokenizer_config.json` says that changes the ids. */
export type TokenizerSettings = z.infer<typeof settingsSchema>;

export function readJson<T>(path: string, schema: z.ZodType<T>): T {
  const text = readFileSync(path, "utf8");
  try {
    return schema.parse(JSON.parse(text.trimStart()));
  } catch {
    throw new Failure(`${path} is damaged, or is not an encoder's tokenizer. Fetch or save it again.`);
  }
}

export function readTokenizerSettings(folder: string): TokenizerSettings {
  const path = join(folder, "tokenizer_config.json");
  return existsSync(path) ? readJson(path, settingsSchema) : settingsSchema.parse({});
}
