import type { Command } from "commander";

/** The options that say how to read an ambiguous prediction file. */
export function withReadingOptions(command: Command): Command {
  return command
    .option("--subtask <id>", "enter this subtask alone")
    .option(
      "--column <subtask=name>",
      "the column with a subtask's predictions; repeat it for each subtask to enter",
      (choice, earlier: string[] = []) => [...earlier, choice],
    )
    .option("--label-map <map>", "what the file's values mean, such as 0=AGAINST,1=FAVOR,2=NONE");
}
