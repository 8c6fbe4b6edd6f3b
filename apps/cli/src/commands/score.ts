import type { Command } from "commander";
import { withGoldOptions } from "./gold-options";
import { withReadingOptions } from "./reading-options";

export function addScoreCommand(program: Command): void {
  const command = program
    .command("score")
    .summary("score a prediction file")
    .description("Scores a prediction file on a task, or against your own gold file. Nothing is sent anywhere.")
    .argument(
      "<file>",
      "CSV, TSV, xlsx, JSON or JSON Lines; bare, zipped, gzipped or in a folder; - for standard input",
    );
  withReadingOptions(withGoldOptions(command))
    .option("--analyse", "add the scores of each slice, and how well confidences hold")
    .option("--cell <gold:predicted>", "list the items behind one cell of the confusion matrix")
    .option(
      "--html [file]",
      "also write the whole analysis as one self-contained page (default: the file's name + .html)",
    )
    .option("--json", "print the report, or the problems, as JSON")
    .addHelpText(
      "after",
      `
Examples:
  stancebench score answer.json --task rumoureval2019 --split test
  stancebench score answer.json --task rumoureval2019 --split test --cell deny:comment --html report.html
  stancebench score dev.tsv --task smm4h2022 --split dev --column stance=pred
  stancebench score predictions.csv --gold gold.csv --metric f1:FAVOR,AGAINST`,
    )
    .action(async (file, options) => (await import("../actions/score")).score(file, options));
}
