import type { Command } from "commander";
import { deviceOption } from "./device-option";

export function addPredictCommand(program: Command): void {
  program
    .command("predict")
    .summary("label your own table with a saved run")
    .description(
      "Labels each row with the model that a bench run saved, and prints ids, labels and confidences as CSV.",
    )
    .argument("<file>", "CSV, TSV, xlsx, JSON or JSON Lines, with a header; - for standard input")
    .requiredOption("--run <folder>", "the folder of a finished bench run")
    .option("--subtask <id>", "just one of the run's subtasks")
    .option("--text-column <name>", "the column of texts, unless it is named text, tweet or the like")
    .option("--claim <text>", "the claim of every row, in place of a claim column")
    .addOption(deviceOption())
    .option("--json", "print the rows, or the problems, as JSON")
    .addHelpText(
      "after",
      `
A claim task's run needs the columns text and claim. A conversation task's needs id, text and parent.

Examples:
  stancebench predict tweets.csv --run my-run > labels.csv
  stancebench predict posts.xlsx --run my-run --text-column Message --claim "face masks"`,
    )
    .action(async (file, options) => (await import("../actions/predict")).predict(file, options));
}
