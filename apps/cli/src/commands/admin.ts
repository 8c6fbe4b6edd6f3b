import type { Command } from "commander";

export function addAdminCommand(program: Command): void {
  const admin = program
    .command("admin")
    .summary("manage this machine's site")
    .description("Manages the site in STANCEBENCH_HOME, or in DATABASE_URL, whether or not it is running.");
  admin
    .command("add-team")
    .description("make a team, and print an API token that submits for it")
    .argument("<name>", "its name on the boards")
    .option("--json", "print JSON")
    .action(async (name, options) => (await import("../actions/admin")).addTeamAction(name, options));
  admin
    .command("add-organiser")
    .description("make someone an organiser of the site, or of one task")
    .argument("[email]", "of an account that you know to be theirs; without it, a one-time link is printed")
    .option("--task <id>", "of this task, as when it has lost its organisers; its audit log records that")
    .option("--json", "print JSON")
    .action(async (email, options) => (await import("../actions/admin")).addOrganiserAction(email, options));
  admin
    .command("reset-password")
    .description("print a one-time link that sets a new password for an account")
    .argument("<email>", "the account's address")
    .option("--json", "print JSON")
    .action(async (email, options) => (await import("../actions/admin")).resetPasswordAction(email, options));
}
