import { type Command, Option } from "commander";

export function addSubmitModelCommand(program: Command): void {
  program
    .command("submit-model")
    .summary("send a fine-tuned model to a site")
    .description("Sends a model to a site, whose runner labels the phase's split with it, and waits for the score.")
    .argument("<model>", "a model's folder, a zip or tar of it, or a hub id[@revision]")
    .requiredOption("--task <id>", "the task")
    .requiredOption("--phase <id>", "one that takes models")
    .addOption(new Option("--server <url>", "the site's address").env("STANCEBENCH_SERVER").makeOptionMandatory())
    .addOption(new Option("--token <token>", "your team's API token").env("STANCEBENCH_TOKEN"))
    .option("--subtask <id>", "the subtask that the model answers, if the task has several")
    .option("--text <template>", "the model's first text (default: {text})")
    .option("--pair <template>", 'its second text, or "" for none (default: {claim}, if the items have one)')
    .option("--label-map <map>", "what the model's labels mean, such as 0=AGAINST,1=FAVOR,2=NONE")
    .option("--max-length <tokens>", "cut inputs to this length (default: the most that the model reads)")
    .option("--description <text>", "a note for your team's history")
    .option("--no-wait", "return once it is queued")
    .option("--json", "print the job, and its submission, as JSON")
    .addHelpText(
      "after",
      `
Try the model first with \`stancebench evaluate\`, which takes the same options.

Example:
  stancebench submit-model ./my-model --task smm4h2022 --phase test --subtask stance --server http://localhost:3000`,
    )
    .action(async (model, options) => (await import("../actions/submit-model")).submitModel(model, options));
}
