import { type Command, Option } from "commander";

export function addRunnerCommand(program: Command): void {
  program
    .command("runner")
    .summary("take a site's long jobs on this machine")
    .description(
      "Runs a site's submitted models and reference systems, on each GPU or else the CPU, until interrupted.",
    )
    .addOption(
      new Option("--name <name>", "on the site's page of runners (default: the host's)").env("STANCEBENCH_RUNNER_NAME"),
    )
    .addOption(
      new Option("--device <device>", "auto takes the GPUs if they can be used")
        .choices(["auto", "cpu", "gpu"])
        .env("STANCEBENCH_DEVICE"),
    )
    .addOption(
      new Option("--jobs <kind>", "the long jobs to take (default: all)")
        .choices(["all", "models", "training", "none"])
        .env("STANCEBENCH_JOBS"),
    )
    .option("--json", "print one JSON object once it is serving")
    .addHelpText(
      "after",
      `
Settings:
  DATABASE_URL       the site's PostgreSQL; without it, that of the site running from STANCEBENCH_HOME
  STANCEBENCH_STORE  the site's file store: a shared folder, or https://HOST/BUCKET
                     with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY`,
    )
    .action(async (options) => (await import("../actions/runner")).runner(options));

  // The process of one job.
  program
    .command("runner-job", { hidden: true })
    .action(async () => (await import("@stancebench/runner/child/main")).runJobProcess());
}
