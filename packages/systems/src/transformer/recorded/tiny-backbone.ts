import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] the a i to is not and masks school home face stay . , ? ! my it of";

/** For tests of whole runs: the recorded BERT, with dropout and a vocabulary. */
export function writeTinyBackbone(folder: string): void {
  cpSync(join(import.meta.dirname, "bert"), folder, { recursive: true });
  const config = JSON.parse(readFileSync(join(folder, "config.json"), "utf8"));
  const dropout = { hidden_dropout_prob: 0.1, attention_probs_dropout_prob: 0.1 };
  writeFileSync(join(folder, "config.json"), JSON.stringify({ ...config, ...dropout }));
  writeFileSync(join(folder, "vocab.txt"), WORDS.replaceAll(" ", "\n"));
}
