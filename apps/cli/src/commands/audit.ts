import type { Command } from "commander";
import { itemsOption } from "./items-option";
import { withReadingOptions } from "./reading-options";

export function addAuditCommand(program: Command): void {
  const command = program
    .command("audit")
    .summary("look for leaked items and doubtful labels in a task")
    .description(
      "Lists a split's texts that also occur in training, and the items that nearly every given file gets wrong.",
    )
    .argument("[files...]", "prediction files of different systems")
    .requiredOption("--task <id|folder>", "the task; `stancebench tasks` lists them")
    .requiredOption("--split <split>", "dev or test");
  withReadingOptions(command)
    .addOption(itemsOption("how many items to list of each kind").default(10))
    .option("--json", "print the findings, or the problems, as JSON")
    .addHelpText("after", "\nExample:\n  stancebench audit runs/*.json --task rumoureval2019 --split test")
    .action(async (files, options) => (await import("../actions/audit")).audit(files, options));
}
