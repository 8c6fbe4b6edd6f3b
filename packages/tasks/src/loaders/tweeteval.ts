import type { LabelledItem } from "@stancebench/core/item";
import { withDerivedFields } from "./derived-fields";
import { type Files, linesOf, type Splits } from "./loader";

/** By file name, each target as SemEval-2016 worded it. */
const CLAIMS = {
  abortion: "Legalization of Abortion",
  atheism: "Atheism",
  climate: "Climate Change is a Real Concern",
  feminist: "Feminist Movement",
  hillary: "Hillary Clinton",
};
const LABELS = ["none", "against", "favor"];

function readSplit(files: Files, split: string, prefix: string): LabelledItem[] {
  const items = Object.entries(CLAIMS).flatMap(([target, claim]) => {
    const labels = linesOf(files, `datasets/stance/${target}/${prefix}_labels.txt`);
    return linesOf(files, `datasets/stance/${target}/${prefix}_text.txt`).map((text, at) => ({
      id: `${split}-${target}-${at + 1}`,
      text: text.trimEnd(),
      fields: { claim, target },
      labels: { stance: LABELS[Number(labels[at])] },
    }));
  });
  return withDerivedFields(items);
}

export function loadTweetEval(files: Files): Splits {
  return {
    train: readSplit(files, "train", "train"),
    dev: readSplit(files, "dev", "val"),
    test: readSplit(files, "test", "test"),
  };
}
