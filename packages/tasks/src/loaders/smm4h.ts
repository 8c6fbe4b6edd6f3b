import type { LabelledItem } from "@stancebench/core/item";
import { withDerivedFields } from "./derived-fields";
import { type Files, linesOf, type Splits } from "./loader";

/** The files use no quoting, and some tweets open with a quote: a CSV reader would swallow the rows after them. */
function readTweets(files: Files, name: string): LabelledItem[] {
  const [header, ...rows] = linesOf(files, name).map((line) => line.split("\t"));
  const columns = header!.map((column) => column.toLowerCase().replace("tweet", "text"));
  return rows.map((cells) => {
    const cell = (column: string): string => cells[columns.indexOf(column)] ?? "";
    // One validation row has no tweet, and "tweet, four spaces, claim" as its claim.
    const [text, claim] = cell("text") ? [cell("text"), cell("claim")] : cell("claim").split("    ");
    const labels = ["stance", "premise"].filter(cell).map((subtask) => [subtask, cell(subtask)]);
    return { id: cell("id"), text: text!, fields: { claim: claim! }, labels: Object.fromEntries(labels) };
  });
}

export function loadSmm4h(files: Files): Splits {
  const gold = new Map(readTweets(files, "test_smm4h.tsv").map(({ id, labels }) => [id, labels]));
  const released = readTweets(files, "test.tsv").map((item) => ({ ...item, labels: gold.get(item.id) ?? {} }));
  return {
    train: withDerivedFields(readTweets(files, "train.tsv")),
    dev: withDerivedFields(readTweets(files, "validation.tsv")),
    test: withDerivedFields(released),
  };
}
