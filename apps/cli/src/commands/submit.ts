import { type Command, Option } from "commander";
import { withReadingOptions } from "./reading-options";

export function addSubmitCommand(program: Command): void {
  const command = program
    .command("submit")
    .summary("send a prediction file to a site")
    .description("Sends a prediction file to a Stancebench site, which scores it and puts it on the leaderboard.")
    .argument("<file>", "any file or folder that `score` reads")
    .requiredOption("--task <id>", "the task")
    .requiredOption("--phase <id>", "dev or test, for a built-in task")
    .addOption(new Option("--server <url>", "the site's address").env("STANCEBENCH_SERVER").makeOptionMandatory())
    .addOption(new Option("--token <token>", "your team's API token").env("STANCEBENCH_TOKEN"));
  withReadingOptions(command)
    .option("--check", "only check that the file would be accepted")
    .option("--json", "print the site's reply as JSON")
    .addHelpText(
      "after",
      `
Example:
  export STANCEBENCH_TOKEN=...   # from your account page, or from \`stancebench admin add-team\`
  stancebench submit answer.json --task rumoureval2019 --phase test --server http://localhost:3000`,
    )
    .action(async (file, options) => (await import("../actions/submit")).submit(file, options));
}
