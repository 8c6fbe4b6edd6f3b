import { Failure } from "@stancebench/core/errors";
import { counted } from "@stancebench/core/wording";
import { checkShape } from "../graph/program";
import type { HostTensor } from "../graph/tensor";
import type { Weights } from "../weights/weights";
import type { EncoderConfig } from "./config";
import { maskedWordVariables, poolerVariables } from "./heads";
import { encoderVariables } from "./variables";

/** Parts of our names, which are BERT's, and what each family's checkpoints have in their place. The first fit wins. */
const THEIR_NAMES: Record<EncoderConfig["family"], Record<string, string>> = {
  bert: {
    "mlm.dense": "cls.predictions.transform.dense",
    "mlm.LayerNorm": "cls.predictions.transform.LayerNorm",
    "mlm.bias": "cls.predictions.bias",
  },
  roberta: { "mlm.dense": "lm_head.dense", "mlm.LayerNorm": "lm_head.layer_norm", "mlm.bias": "lm_head.bias" },
  distilbert: {
    "mlm.dense": "vocab_transform",
    "mlm.LayerNorm": "vocab_layer_norm",
    "mlm.bias": "vocab_projector.bias",
    "attention.self.query": "attention.q_lin",
    "attention.self.key": "attention.k_lin",
    "attention.self.value": "attention.v_lin",
    "attention.output.dense": "attention.out_lin",
    "attention.output.LayerNorm": "sa_layer_norm",
    "intermediate.dense": "ffn.lin1",
    "output.dense": "ffn.lin2",
    "output.LayerNorm": "output_layer_norm",
  },
};

function ourName({ family }: EncoderConfig, stored: string): string {
  const name = stored
    .replace(new RegExp(`^${family}\\.`), "")
    .replace(/^transformer\./, "encoder.")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias")
    .replace(/\.decoder\.bias$/, ".bias");
  const part = Object.entries(THEIR_NAMES[family]).find(([, theirs]) => name.includes(theirs));
  return part ? name.replace(part[1], part[0]) : name;
}

/** A weight's name in the family's bare encoder, such as DistilBertModel. */
export function bareName({ family }: EncoderConfig, ours: string): string {
  const part = Object.entries(THEIR_NAMES[family]).find(([each]) => ours.includes(each));
  const name = part ? ours.replace(...part) : ours;
  return family === "distilbert" ? name.replace(/^encoder\./, "transformer.") : name;
}

function storedName(config: EncoderConfig, name: string): string {
  const prefix = /^(embeddings|encoder|pooler)\./.test(name) ? `${config.family}.` : "";
  return prefix + bareName(config, name);
}

/**
 * A Hugging Face checkpoint's weights under our names; weights that we don't know keep theirs. The encoder must be
 * whole, and the masked-word head and the pooler each whole or absent.
 */
export function fromCheckpoint(config: EncoderConfig, stored: ReadonlyMap<string, HostTensor>, model: string): Weights {
  const values: Weights = new Map([...stored].map(([name, value]) => [ourName(config, name), value]));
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
