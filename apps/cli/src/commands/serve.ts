import { type Command, InvalidArgumentError, Option } from "commander";

function parsePort(text: string): number {
  if (text === "") return 3000;
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Give a number up to 65535.");
  return Number(text);
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .summary("run the leaderboard site")
    .description("Starts the database, loads the tasks, and serves the site, its API and a runner until interrupted.")
    .addOption(new Option("--port <number>", "0 takes any free one").env("PORT").default(3000).argParser(parsePort))
    .addOption(
      new Option("--host <address>", "0.0.0.0 lets other machines in").env("STANCEBENCH_HOST").default("127.0.0.1"),
    )
    .option("--dev", "in a checkout, compile pages as they are edited")
    .option("--json", "print the address as JSON once the site is up")
    .addHelpText(
      "after",
      `
Settings:
  STANCEBENCH_HOME  folder for this site's database and secret
  DATABASE_URL      a PostgreSQL server, in place of the embedded database
  STANCEBENCH_URL   the site's public address, when it stands behind a proxy
  SMTP_URL          a mail server, with STANCEBENCH_MAIL_FROM as the sender`,
    )
    .action(async (options) => (await import("../serve/serve")).serve(options));

  // The processes that `serve` keeps running.
  program.command("serve-site", { hidden: true }).action(async () => (await import("../serve/site")).runSite());
  program.command("serve-runner", { hidden: true }).action(async () => (await import("../serve/runner")).runRunner());
}
