import { type Command, Option } from "commander";

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .summary("write a split as a flat table, with an example submission")
    .description("Writes a split as one table with a row for each item, and an example submission of random guesses.")
    .requiredOption("--task <id|folder>", "the task; `stancebench tasks` lists them")
    .requiredOption("--split <split>", "train, dev or test")
    .option("--out <folder>", "where to write the two files", ".")
    .addOption(
      new Option("--format <format>", "csv is safe in a spreadsheet; jsonl keeps every text exactly")
        .choices(["csv", "jsonl"])
        .default("csv"),
    )
    .option("--labels", "include the gold labels (the default, except on test)")
    .option("--no-labels", "leave the gold labels out")
    .option("--force", "replace files that are there already")
    .option("--json", "print the files' paths as JSON")
    .addHelpText(
      "after",
      `
Examples:
  stancebench export --task rumoureval2019 --split train
  stancebench export --task smm4h2022 --split test --out data`,
    )
    .action(async (options) => (await import("../actions/export")).exportSplit(options));
}
