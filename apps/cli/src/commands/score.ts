import { type Command, Option } from "commander";
import { withReadingOptions } from "./reading-options";

export function addScoreCommand(program: Command): void {
  const command = program
    .command("score")
    .summary("score a prediction file")
    .description("Scores a prediction file on a task, or against your own gold file. Nothing is sent anywhere.")
    .argument(
      "<file>",
      "CSV, TSV, xlsx, JSON or JSON Lines; bare, zipped, gzipped or in a folder; - for standard input",
    )
    .option("--task <id|folder>", "the task; `stancebench tasks` lists them")
    .option("--split <split>", "dev or test")
    .addOption(new Option("--gold <file>", "your own gold labels, in place of a task").conflicts(["task", "split"]))
    .addOption(
      new Option("--metric <metric>", "with --gold: macro_f1, macro_recall, accuracy or f1:LABEL[,LABEL]").conflicts(
        "task",
      ),
    )
    .addOption(
      new Option("--gold-column <name>", "with --gold: its label column, where it has several").conflicts("task"),
    );
  withReadingOptions(command)
    .option("--json", "print the report, or the problems, as JSON")
    .addHelpText(
      "after",
      `
Examples:
  stancebench score answer.json --task rumoureval2019 --split test
  stancebench score dev.tsv --task smm4h2022 --split dev --column stance=pred
  stancebench score predictions.csv --gold gold.csv --metric f1:FAVOR,AGAINST`,
    )
    .action(async (file, options) => (await import("../actions/score")).score(file, options));
}
