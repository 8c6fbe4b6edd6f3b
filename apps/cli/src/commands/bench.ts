import { type Command, InvalidArgumentError, Option } from "commander";
import { deviceOption } from "./device-option";

function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${lowest} to ${highest}.`);
  };
}

function runName(text: string): string {
  if (/^\w[\w.-]{0,59}$/.test(text)) return text;
  throw new InvalidArgumentError("Use up to 60 letters, digits, dots, - and _.");
}

export function addBenchCommand(program: Command): void {
  program
    .command("bench")
    .summary("train, run and score a reference system")
    .description(
      "Trains a reference system, predicts dev and test, and scores both files like any upload. " +
        "Repeating a command resumes its run, or reuses it if it has finished.",
    )
    .option("--system <name>", "the system; --list shows them")
    .option("--task <id|folder>", "the task (default: the system's own)")
    .option("--subtask <id>", "enter this subtask alone")
    .addOption(
      new Option(
        "--preset <size>",
        "smoke is a quick trial; cpu suits two cores; paper has the paper's sizes, and is the default with a large GPU",
      ).choices(["smoke", "cpu", "paper"]),
    )
    .option("--variant <name>", "a named change to the recipe")
    .option("--set <key=value>", "change one setting; repeat it for several", (pair, pairs: string[] = []) => [
      ...pairs,
      pair,
    ])
    .option("--seed <n>", "the first seed (default: 1)", wholeNumber(0, 2e9))
    .option("--seeds <n>", "run this many seeds, and report their mean and spread", wholeNumber(1, 100))
    .option("--ablation", "run each row of the system's ablation table, scored on dev")
    .option("--dev-only", "leave test unscored, for tuning")
    .option("--out <folder>", "the run's folder (default: one under ./runs)")
    .option("--fresh", "empty the run's folder and start again")
    .addOption(new Option("--submit", "put the run on this machine's boards as a reference row").conflicts("ablation"))
    .addOption(
      new Option("--keep", "copy the run into its task's reference folder, for every new site").conflicts([
        "ablation",
        "devOnly",
      ]),
    )
    .addOption(new Option("--name <name>", "the row's name, for --submit and --keep").argParser(runName))
    .option("--list", "show the systems; with --system, its settings in each preset")
    .addOption(deviceOption())
    .option("--json", "print the reports as JSON")
    .addHelpText(
      "after",
      `
Examples:
  stancebench bench --system tfidf --task sample-mandates
  stancebench bench --system zhegu --preset smoke
  stancebench bench --system columbia --variant balanced --seeds 3
  stancebench bench --system tfidf --set c=1 --dev-only`,
    )
    .action(async (options) => (await import("../actions/bench")).bench(options));
}
