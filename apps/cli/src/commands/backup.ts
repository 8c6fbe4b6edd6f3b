import type { Command } from "commander";

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .summary("copy a site into one file")
    .description(
      "Copies the site in STANCEBENCH_HOME, or in DATABASE_URL, as it is at one moment. The site can go on running. " +
        "The file holds the hidden labels and everyone's address, so keep it private.",
    )
    .argument("<file>", "a new file, such as site.tar.gz")
    .option("--json", "print JSON")
    .action(async (file, options) => (await import("../actions/backup")).backupAction(file, options));
  program
    .command("restore")
    .summary("fill a new site from a backup")
    .description("Fills a new STANCEBENCH_HOME, or an empty database at DATABASE_URL. It never overwrites a site.")
    .argument("<file>", "written by `backup`, in this release or an earlier one")
    .option("--json", "print JSON")
    .action(async (file, options) => (await import("../actions/backup")).restoreAction(file, options));
}
