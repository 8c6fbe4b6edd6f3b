import { type Command, Option } from "commander";

/** The options that say what to score against. */
export function withGoldOptions(command: Command): Command {
  return command
    .option("--task <id|folder>", "the task; `stancebench tasks` lists them")
    .option("--split <split>", "dev or test")
    .addOption(
      new Option("--part <part>", "only this part of a split that has parts")
        .choices(["public", "private"])
        .conflicts("gold"),
    )
    .addOption(new Option("--gold <file>", "your own gold labels, in place of a task").conflicts(["task", "split"]))
    .addOption(
      new Option(
        "--metric <metric>",
        "with --gold: accuracy, micro_f1, macro_f1, weighted_f1, macro_recall, mcc or f1:LABEL[,LABEL]",
      ).conflicts("task"),
    )
    .addOption(
      new Option("--gold-column <name>", "with --gold: its label column, where it has several").conflicts("task"),
    );
}
