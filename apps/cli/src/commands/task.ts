import { type Command, Option } from "commander";

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

const INIT_EXAMPLES = `
Metrics: macro_f1, accuracy, micro_f1, weighted_f1, macro_recall, mcc, f1:LABEL[,LABEL], matrix:FILE and matrix:fnc.
Add @group to average one over the groups, and SUBTASK= before it to keep it to one subtask.

Examples:
  stancebench task init posts.xlsx
  stancebench task init posts.csv --id parks --text comment --label stance --metric f1:for,against --private 70%
  stancebench task init --id mandates --train train.tsv --dev dev.tsv --test test.tsv --unscored all.tsv \\
    --label Stance --label Premise --metric stance=f1:FAVOR,AGAINST@group --metric premise=f1:1@group`;

function addInit(task: Command): void {
  task
    .command("init")
    .summary("make a task from labelled tables")
    .description(
      "Makes a task folder, with a starter kit for teams, from labelled tables. On a terminal it asks for what is missing, unless --label is given.",
    )
    .argument("[tables...]", "CSV, TSV, xlsx or JSON Lines, to be divided among the splits")
    .optionsGroup("Task:")
    .option("--id <id>", "lower-case letters, digits, - and _ (default: from the title, folder or file)")
    .option("--title <text>", "the task's name")
    .option("--summary <text>", "one sentence")
    .option("--description <file>", "a Markdown file")
    .option("--citation <text>", "who made the data")
    .option("--licence <text>", "the data's licence")
    .option("--out <folder>", "where to make the task (default: its id)")
    .optionsGroup("Columns (no other is kept):")
    .option("--text <column>", "the text to classify (default: by name, or the longest)")
    .option("--label <[subtask=]column>", "a label column; repeat it for several subtasks (default: by name)", collect)
    .option("--id-column <column>", "the rows' ids (default: by name)")
    .option("--no-id-column", "make ids for all rows")
    .option("--claim <column>", "what each text takes a stance on (default: by name)")
    .option("--no-claim", "release no claim")
    .option("--group <column>", "what @group metrics average over (default: the claim)")
    .option("--release <column>", "another column that teams get; repeat it for several", collect)
    .optionsGroup("Labels and scores:")
    .option("--labels <[subtask=]a,b,…>", "the labels in order; any other value is then an error", collect)
    .option("--alias <[subtask:]spelling=label>", "another spelling of a label", collect)
    .option("--metric <metric>", "repeat it for several; the first ranks (default: macro_f1, then accuracy)", collect)
    .addOption(
      new Option("--match <by>", "position also accepts files with no ids").choices(["id", "position"]).default("id"),
    )
    .optionsGroup("Splits:")
    .option("--shares <train,dev,test>", "divide the tables at random (default: 70,10,20)")
    .addOption(new Option("--split-column <column>", "divide them by a column (default: by name)").conflicts("shares"))
    .option("--split-value <value=split>", "what an unusual value of that column means", collect)
    .option("--train <table>", "a table of training rows", collect)
    .option("--dev <table>", "a table of dev rows", collect)
    .option("--test <table>", "a table of test rows", collect)
    .option("--unscored <table>", "test rows that are released but not scored", collect)
    .option("--dev-share <share>", "of train, where no dev rows are given (default: 10%)")
    .option("--private <share>", "keep this share of test for the final ranks")
    .addOption(new Option("--part-column <column>", "or take public and private from a column").conflicts("private"))
    .option("--hide-dev", "release dev without its labels too")
    .option("--keep-ids", "release hidden rows under their own ids, which may give labels away")
    .option("--seed <n>", "decides which rows a share takes (default: 1)")
    .optionsGroup("Options:")
    .option("--no-baselines", "do not train the starter kit's baselines")
    .option("--json", "print the result as JSON, and ask nothing")
    .addHelpText("after", INIT_EXAMPLES)
    .action(async (tables, options) => (await import("../actions/task/init")).init(tables, options));
}

export function addTaskCommand(program: Command): void {
  const task = program.command("task").description("make, check, export and import your own tasks");
  addInit(task);
  task
    .command("check")
    .description("report repeated ids, conflicting labels, overlap between splits and leaks")
    .argument("<task>", "a task's folder or id")
    .option("--json", "print the findings as JSON")
    .action(async (folder, options) => (await import("../actions/task/check")).check(folder, options));
  task
    .command("kit")
    .description("write the starter kit as a zip, from the task as it is now")
    .argument("<task>", "a task's folder or id")
    .option("--out <file>", "where to write it (default: ID-starter-kit.zip)")
    .option("--no-baselines", "do not train the baselines")
    .option("--force", "replace a file that is there already")
    .option("--json", "print its path as JSON")
    .action(async (folder, options) => (await import("../actions/task/transfer")).exportKit(folder, options));
  task
    .command("export")
    .description("pack a task into one zip, without its hidden gold unless asked")
    .argument("<task>", "a task's folder or id")
    .option("--gold", "include the hidden labels and parts, as a site needs them")
    .option("--out <file>", "where to write it (default: ID.zip, or ID-with-gold.zip)")
    .option("--force", "replace a file that is there already")
    .option("--json", "print its path as JSON")
    .action(async (folder, options) => (await import("../actions/task/transfer")).exportTask(folder, options));
  task
    .command("import")
    .description("check an exported task, and unpack it into a task folder")
    .argument("<bundle>", "a zip from `task export` or from a site")
    .option("--out <folder>", "where to make the task (default: its id)")
    .option("--json", "print the result as JSON")
    .action(async (bundle, options) => (await import("../actions/task/transfer")).importTask(bundle, options));
}
