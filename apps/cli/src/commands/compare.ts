import { type Command, Option } from "commander";
import { withGoldOptions } from "./gold-options";
import { itemsOption } from "./items-option";
import { withReadingOptions } from "./reading-options";

export function addCompareCommand(program: Command): void {
  const command = program
    .command("compare")
    .summary("test whether prediction files really differ")
    .description(
      "Gives each difference (first file minus second) with its paired 95% interval, a p-value and what may be " +
        "concluded. With more than two files, every pair is tested and the p-values are corrected for that.",
    )
    .argument("<files...>", "two or more prediction files, in any form that `score` reads");
  withReadingOptions(withGoldOptions(command))
    .option("--name <name>", "what to call a file; give it once for each, in order", (name, earlier: string[] = []) => [
      ...earlier,
      name,
    ])
    .addOption(itemsOption("with two files, how many to list of the items that only one gets right (3; in JSON, all)"))
    .addOption(
      new Option("--board", "rank the files, with rank ranges, instead of testing each pair").conflicts("items"),
    )
    .addOption(
      new Option("--format <format>", "print a table or a plot for a paper")
        .choices(["csv", "markdown", "latex", "svg"])
        .conflicts(["json", "items"]),
    )
    .option("--json", "print the comparison, or the problems, as JSON")
    .addHelpText(
      "after",
      `
Examples:
  stancebench compare ours.json baseline.json --task rumoureval2019 --split test
  stancebench compare runs/*.tsv --task smm4h2022 --split dev --format latex > differences.tex
  stancebench compare runs/*.tsv --task smm4h2022 --split dev --subtask stance --board --format svg > board.svg`,
    )
    .action(async (files, options) => (await import("../actions/compare")).compare(files, options));
}
