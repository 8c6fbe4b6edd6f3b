import type { Command } from "commander";
import { deviceOption } from "./device-option";

export function addEvaluateCommand(program: Command): void {
  program
    .command("evaluate")
    .summary("run a fine-tuned model on a split, and score it")
    .description(
      "Labels a split with a BERT, RoBERTa or DistilBERT sequence classifier, or with what bench saved, " +
        "and scores the labels like any upload. The model is read as data: none of its code runs.",
    )
    .argument("<model>", "a hub id[@revision], a model's folder, a zip or tar of it, or a bench run's folder")
    .requiredOption("--task <id|folder>", "the task")
    .requiredOption("--split <name>", "dev or test")
    .option("--subtask <id>", "the subtask that the model answers, if the task has several")
    .option("--text <template>", "the model's first text (default: {text})")
    .option("--pair <template>", 'its second text, or "" for none (default: {claim}, if the items have one)')
    .option("--label-map <map>", "what the model's labels mean, such as 0=AGAINST,1=FAVOR,2=NONE")
    .option("--max-length <tokens>", "cut inputs to this length (default: the most that the model reads)", Number)
    .option("--out <folder>", "also write the prediction file there")
    .addOption(deviceOption())
    .option("--json", "print the report, or the problems, as JSON")
    .addHelpText(
      "after",
      `
A template may use {text} and any field of the items. In a conversation, {source} and {parent} are those posts' texts.

Examples:
  stancebench evaluate ./my-model --task smm4h2022 --split dev --subtask stance
  stancebench evaluate model.zip --task tweeteval-stance --split test --pair "" --label-map 0=none,1=against,2=favor
  stancebench evaluate my-run --task smm4h2022 --split test`,
    )
    .action(async (model, options) => (await import("../actions/evaluate")).evaluate(model, options));
}
