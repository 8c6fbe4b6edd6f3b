import { Failure } from "@stancebench/core/errors";
import { counted } from "@stancebench/core/wording";
import { checkShape, type Values } from "../graph/program";
import type { HostTensor } from "../graph/tensor";
import type { EncoderConfig } from "./config";
import { maskedWordVariables, poolerVariables } from "./heads";
import { encoderVariables } from "./variables";

/** The start of each of our masked-word names, and what the family's checkpoints have in its place. */
const HEAD_NAMES: Record<EncoderConfig["family"], Record<string, string>> = {
  bert: {
    "mlm.dense": "cls.predictions.transform.dense",
    "mlm.LayerNorm": "cls.predictions.transform.LayerNorm",
    "mlm.bias": "cls.predictions.bias",
  },
  roberta: { "mlm.dense": "lm_head.dense", "mlm.LayerNorm": "lm_head.layer_norm", "mlm.bias": "lm_head.bias" },
};

function ourName({ family }: EncoderConfig, stored: string): string {
  const name = stored
    .replace(new RegExp(`^${family}\\.`), "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias")
    .replace(/\.decoder\.bias$/, ".bias");
  const head = Object.entries(HEAD_NAMES[family]).find(([, theirs]) => name.startsWith(theirs));
  return head ? name.replace(head[1], head[0]) : name;
}

function storedName({ family }: EncoderConfig, name: string): string {
  if (/^(embeddings|encoder|pooler)\./.test(name)) return `${family}.${name}`;
  const head = Object.entries(HEAD_NAMES[family]).find(([ours]) => name.startsWith(ours));
  return head ? name.replace(head[0], head[1]) : name;
}

/**
 * A Hugging Face checkpoint's weights under our names; weights that we don't know keep theirs. The encoder must be
 * whole, and the masked-word head and the pooler each whole or absent.
 */
export function fromCheckpoint(config: EncoderConfig, stored: ReadonlyMap<string, HostTensor>, model: string): Values {
  const values: Values = new Map([...stored].map(([name, value]) => [ourName(config, name), value]));
  const heads = [maskedWordVariables(config), poolerVariables(config)];
  const needed = [
    encoderVariables(config),
    ...heads.filter((head) => head.some(({ name }) => values.has(name))),
  ].flat();
  const missing = needed.filter(({ name }) => !values.has(name));
  if (missing.length > 0) {
    const first = storedName(config, missing[0]!.name);
    throw new Failure(
      `${model} lacks ${counted(missing.length, "weight")}, starting with ${first}. Fetch or save it again.`,
    );
  }
  for (const variable of needed) checkShape(variable, values.get(variable.name)!);
  return values;
}

/** Under the names that Hugging Face's BertFor… and RobertaFor… classes load. */
export function toCheckpoint(config: EncoderConfig, values: ReadonlyMap<string, HostTensor>): Values {
  return new Map([...values].map(([name, value]) => [storedName(config, name), value]));
}
