import { UsageError } from "@stancebench/core/errors";
import { NAMED_METRICS } from "@stancebench/core/metrics/definition";
import { listed } from "@stancebench/core/wording";
import { labelKey } from "./predictions/labels";
import { quoted } from "./refused";

export type TypedMetric = { kind: (typeof NAMED_METRICS)[number] } | { kind: "f1"; labels: string[] };

/** A metric as people type it: its name, or `f1:LABEL[,LABEL]`. */
export function parseMetricText(text: string, otherForms: readonly string[] = []): TypedMetric {
  const kind = NAMED_METRICS.find((name) => name === text);
  if (kind) return { kind };
  if (text.startsWith("f1:")) return { kind: "f1", labels: text.slice("f1:".length).split(",") };
  const forms = [...NAMED_METRICS, "f1:LABEL[,LABEL]", ...otherForms];
  throw new UsageError(`There is no metric ${quoted(text)} for --metric. Choose ${listed(forms, "or")}.`);
}

/** The label that a typed name means, whatever its case. `owner` is what has the labels, for the message. */
export function findLabel(name: string, labels: readonly string[], owner: string): string {
  const label = labels.find((label) => labelKey(label) === labelKey(name));
  if (label !== undefined) return label;
  throw new UsageError(`${owner} has no label ${quoted(name)}. It has ${listed(labels.slice(0, 20))}.`);
}
